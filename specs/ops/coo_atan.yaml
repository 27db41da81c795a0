api: ops.coo_atan
about: "`ops.atan` of the values of a `COOTensor`, which keep their places."
like: ops.atan
signature: "(x: coo)"
example: ops.coo_atan(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
