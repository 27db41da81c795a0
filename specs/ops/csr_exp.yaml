api: ops.csr_exp
about: "`ops.exp` of the values of a `CSRTensor`, which keep their places."
like: ops.exp
signature: "(x: csr)"
example: ops.csr_exp(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
