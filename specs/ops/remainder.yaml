api: ops.remainder
about: What is left after a division that rounds down, so it has the sign of the divisor.
gradient: true
like: ops.floor_div
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
op: rest_of_floor_division
example: ops.remainder(Tensor([7, -3], ms.int32), 2)
