api: ops.csr_log1p
about: "`ops.log1p` of the values of a `CSRTensor`, which keep their places."
like: ops.log1p
signature: "(x: csr)"
example: ops.csr_log1p(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
