api: CSRTensor.abs
about: The absolute value of each stored value.
mirrors: ops.csr_abs
example: ms.CSRTensor(Tensor([0, 1, 2]), Tensor([1, 2]), Tensor([1, -2], ms.float32), (2, 3)).abs()
