api: ops.csr_neg
about: "`ops.neg` of the values of a `CSRTensor`, which keep their places."
like: ops.neg
signature: "(x: csr)"
example: ops.csr_neg(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
