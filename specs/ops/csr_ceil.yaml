api: ops.csr_ceil
about: "`ops.ceil` of the values of a `CSRTensor`, which keep their places."
like: ops.ceil
signature: "(x: csr)"
example: ops.csr_ceil(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
