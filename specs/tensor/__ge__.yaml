api: Tensor.__ge__
mirrors: ops.greater_equal
example: Tensor([7, -3], ms.int32) >= 2
