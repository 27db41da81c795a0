api: ops.bitwise_right_shift
about: The bits of each integer moved to the right by `other` places.
signature: "(input: tensor | int | bool, other: tensor | int | bool)"
op: shift_right
promote: same
dtypes: ints
refuses: [two-numbers]
example: ops.bitwise_right_shift(Tensor([7, 3, 2], ms.int32), Tensor([2, 3, 1], ms.int32))
