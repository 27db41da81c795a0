api: ops.coo_acosh
about: "`ops.acosh` of the values of a `COOTensor`, which keep their places."
like: ops.acosh
signature: "(x: coo)"
example: ops.coo_acosh(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1.0, 2.0], ms.float32), (2, 3)))
