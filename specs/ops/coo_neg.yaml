api: ops.coo_neg
about: "`ops.neg` of the values of a `COOTensor`, which keep their places."
like: ops.neg
signature: "(x: coo)"
example: ops.coo_neg(ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
