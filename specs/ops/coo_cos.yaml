api: ops.coo_cos
about: "`ops.cos` of the values of a `COOTensor`, which keep their places."
like: ops.cos
signature: "(x: coo)"
example: ops.coo_cos(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
