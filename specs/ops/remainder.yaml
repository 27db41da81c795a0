api: ops.remainder
like: ops.floor_div
signature: "(input: tensor | number, other: tensor | number)"
binder: operator
op: rest_of_floor_division
example: ops.remainder(Tensor([7, -3], ms.int32), 2)
