api: ops.coo_acos
about: "`ops.acos` of the values of a `COOTensor`, which keep their places."
like: ops.acos
signature: "(x: coo)"
example: ops.coo_acos(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
