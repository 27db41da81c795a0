api: ops.coo_expm1
about: "`ops.expm1` of the values of a `COOTensor`, which keep their places."
like: ops.expm1
signature: "(x: coo)"
example: ops.coo_expm1(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
