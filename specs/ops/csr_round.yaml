api: ops.csr_round
about: "`ops.round` of the values of a `CSRTensor`, which keep their places."
like: ops.round
signature: "(x: csr)"
with: {decimals: 0}
example: ops.csr_round(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
