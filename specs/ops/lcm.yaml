api: ops.lcm
examples:
  - "ops.lcm(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))"
overloads:
  plain:
    signature: "(input: tensor | number | np.bool | np.int, other: tensor | number | np.bool | np.int)"
    kernel: lcm
    dtypes: int32 + int64
    refuses:
      - {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one operand must be a tensor}
