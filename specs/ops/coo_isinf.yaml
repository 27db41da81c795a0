api: ops.coo_isinf
about: "`ops.isinf` of the values of a `COOTensor`, which keep their places."
like: ops.isinf
signature: "(x: coo)"
example: ops.coo_isinf(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
