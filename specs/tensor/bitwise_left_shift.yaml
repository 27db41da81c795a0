api: Tensor.bitwise_left_shift
mirrors: ops.bitwise_left_shift
example: Tensor([7, 3, 2], ms.int32).bitwise_left_shift(2)
