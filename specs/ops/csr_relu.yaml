api: ops.csr_relu
about: "`ops.relu` of the values of a `CSRTensor`, which keep their places."
like: ops.relu
signature: "(x: csr)"
example: ops.csr_relu(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([-1.5, 2.25], ms.float32), (2, 3)))
