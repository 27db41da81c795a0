api: ops.coo_cosh
about: "`ops.cosh` of the values of a `COOTensor`, which keep their places."
like: ops.cosh
signature: "(x: coo)"
example: ops.coo_cosh(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
