api: Tensor.greater_equal
mirrors: ops.greater_equal
example: Tensor([7, -3], ms.int32).greater_equal(7)
