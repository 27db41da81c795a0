api: ops.coo_abs
about: "`ops.abs` of the values of a `COOTensor`, which keep their places."
like: ops.abs
signature: "(x: coo)"
example: ops.coo_abs(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
