api: ops.remainder
examples:
  - "ops.remainder(Tensor([7, -3], ms.int32), 2)"
overloads:
  plain:
    like: ops.floor_div
    signature: "(input: tensor | number, other: tensor | number)"
    binder: operator
    kernel: rest_of_floor_division
