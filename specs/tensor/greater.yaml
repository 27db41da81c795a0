api: Tensor.greater
mirrors: ops.greater
example: Tensor([7, -3], ms.int32).greater(7)
