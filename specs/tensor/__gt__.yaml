api: Tensor.__gt__
mirrors: ops.greater
example: Tensor([7, -3], ms.int32) > 2
