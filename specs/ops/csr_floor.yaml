api: ops.csr_floor
about: "`ops.floor` of the values of a `CSRTensor`, which keep their places."
like: ops.floor
signature: "(x: csr)"
example: ops.csr_floor(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
