api: ops.coo_log1p
about: "`ops.log1p` of the values of a `COOTensor`, which keep their places."
like: ops.log1p
signature: "(x: coo)"
example: ops.coo_log1p(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
