api: ops.remainder
overloads:
  plain:
    like: ops.floor_div
    signature: "(input: tensor | number, other: tensor | number)"
    binder: operator
    kernel: rest_of_floor_division
