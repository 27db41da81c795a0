api: ops.csr_acosh
about: "`ops.acosh` of the values of a `CSRTensor`, which keep their places."
like: ops.acosh
signature: "(x: csr)"
example: ops.csr_acosh(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1.0, 2.0], ms.float32), (2, 3)))
