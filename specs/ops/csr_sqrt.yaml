api: ops.csr_sqrt
about: "`ops.sqrt` of the values of a `CSRTensor`, which keep their places."
like: ops.sqrt
signature: "(x: csr)"
example: ops.csr_sqrt(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1.0, 2.0], ms.float32), (2, 3)))
