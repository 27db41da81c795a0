api: ops.csr_abs
about: "`ops.abs` of the values of a `CSRTensor`, which keep their places."
like: ops.abs
signature: "(x: csr)"
example: ops.csr_abs(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
