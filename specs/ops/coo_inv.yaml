api: ops.coo_inv
about: "`ops.inv` of the values of a `COOTensor`, which keep their places."
like: ops.inv
signature: "(x: coo)"
example: ops.coo_inv(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
