api: COOTensor.abs
about: The absolute value of each stored value.
mirrors: ops.coo_abs
example: ms.COOTensor(Tensor([[0, 1], [1, 2]]), Tensor([1, -2], ms.float32), (2, 3)).abs()
