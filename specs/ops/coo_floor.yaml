api: ops.coo_floor
about: "`ops.floor` of the values of a `COOTensor`, which keep their places."
like: ops.floor
signature: "(x: coo)"
example: ops.coo_floor(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
