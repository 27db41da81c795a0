api: ops.coo_isfinite
about: "`ops.isfinite` of the values of a `COOTensor`, which keep their places."
like: ops.isfinite
signature: "(x: coo)"
example: ops.coo_isfinite(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
