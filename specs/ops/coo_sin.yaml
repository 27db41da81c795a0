api: ops.coo_sin
about: "`ops.sin` of the values of a `COOTensor`, which keep their places."
like: ops.sin
signature: "(x: coo)"
example: ops.coo_sin(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
