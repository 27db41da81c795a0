api: Tensor.__le__
mirrors: ops.less_equal
example: Tensor([7, -3], ms.int32) <= 2
