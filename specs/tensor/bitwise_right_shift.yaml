api: Tensor.bitwise_right_shift
like: ops.bitwise_right_shift
signature: "(other: tensor | number | np.int | np.float)"
promote: first
example: Tensor([7, 3, 2], ms.int32).bitwise_right_shift(1)
