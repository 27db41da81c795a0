api: ops.bitwise_and
examples:
  - "ops.bitwise_and(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))"
  - "ops.bitwise_and(Tensor([7, -3], ms.int32), 2)"
overloads:
  plain:
    signature: "(input: tensor | number | np.bool | np.int, other: tensor | number | np.bool | np.int)"
    kernel: bitwise
    with: {connective: and}
    dtypes: ints + bool
    refuses:
      - {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one operand must be a tensor}
