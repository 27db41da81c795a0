api: ops.coo_round
about: "`ops.round` of the values of a `COOTensor`, which keep their places."
like: ops.round
signature: "(x: coo)"
with: {decimals: 0}
example: ops.coo_round(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
