api: ops.coo_atanh
about: "`ops.atanh` of the values of a `COOTensor`, which keep their places."
like: ops.atanh
signature: "(x: coo)"
example: ops.coo_atanh(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
