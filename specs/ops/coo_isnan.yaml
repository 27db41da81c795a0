api: ops.coo_isnan
about: "`ops.isnan` of the values of a `COOTensor`, which keep their places."
like: ops.isnan
signature: "(x: coo)"
example: ops.coo_isnan(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
