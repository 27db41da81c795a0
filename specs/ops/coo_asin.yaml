api: ops.coo_asin
about: "`ops.asin` of the values of a `COOTensor`, which keep their places."
like: ops.asin
signature: "(x: coo)"
example: ops.coo_asin(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
