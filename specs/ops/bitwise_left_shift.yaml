api: ops.bitwise_left_shift
about: The bits of each integer moved to the left by `other` places.
signature: "(input: tensor | int | bool, other: tensor | int | bool)"
op: shift_left
promote: same
dtypes: ints
refuses: [two-numbers]
example: ops.bitwise_left_shift(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
