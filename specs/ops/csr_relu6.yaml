api: ops.csr_relu6
about: "`ops.relu6` of the values of a `CSRTensor`, which keep their places."
like: ops.relu6
signature: "(x: csr)"
example: ops.csr_relu6(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-0.5, 0.25], ms.float32), (2, 3)))
