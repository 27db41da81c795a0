api: ops.csr_log
about: "`ops.log` of the values of a `CSRTensor`, which keep their places."
like: ops.log
signature: "(x: csr)"
example: ops.csr_log(ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1.0, 2.0], ms.float32), (2, 3)))
