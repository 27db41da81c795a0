api: ops.coo_sinh
about: "`ops.sinh` of the values of a `COOTensor`, which keep their places."
like: ops.sinh
signature: "(x: coo)"
example: ops.coo_sinh(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
