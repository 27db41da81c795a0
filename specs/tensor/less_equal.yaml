api: Tensor.less_equal
mirrors: ops.less_equal
example: Tensor([7, -3], ms.int32).less_equal(7)
