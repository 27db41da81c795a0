api: Tensor.not_equal
mirrors: ops.not_equal
example: Tensor([7, -3], ms.int32).not_equal(7)
