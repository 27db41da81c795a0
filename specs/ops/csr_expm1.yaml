api: ops.csr_expm1
about: "`ops.expm1` of the values of a `CSRTensor`, which keep their places."
like: ops.expm1
signature: "(x: csr)"
example: ops.csr_expm1(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
