api: ops.csr_inv
about: "`ops.inv` of the values of a `CSRTensor`, which keep their places."
like: ops.inv
signature: "(x: csr)"
example: ops.csr_inv(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
