api: ops.coo_exp
about: "`ops.exp` of the values of a `COOTensor`, which keep their places."
like: ops.exp
signature: "(x: coo)"
example: ops.coo_exp(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
