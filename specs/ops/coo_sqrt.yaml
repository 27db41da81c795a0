api: ops.coo_sqrt
about: "`ops.sqrt` of the values of a `COOTensor`, which keep their places."
like: ops.sqrt
signature: "(x: coo)"
example: ops.coo_sqrt(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1.0, 2.0], ms.float32), (2, 3)))
