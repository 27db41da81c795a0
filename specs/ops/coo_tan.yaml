api: ops.coo_tan
about: "`ops.tan` of the values of a `COOTensor`, which keep their places."
like: ops.tan
signature: "(x: coo)"
example: ops.coo_tan(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
