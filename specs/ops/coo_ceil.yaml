api: ops.coo_ceil
about: "`ops.ceil` of the values of a `COOTensor`, which keep their places."
like: ops.ceil
signature: "(x: coo)"
example: ops.coo_ceil(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
