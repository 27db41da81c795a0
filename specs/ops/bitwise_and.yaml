api: ops.bitwise_and
overloads:
  plain:
    signature: "(input: tensor | number | np.bool | np.int, other: tensor | number | np.bool | np.int)"
    kernel: bitwise
    with: {connective: and}
    dtypes: ints + bool
    refuses:
      - {when: {args: {x: {is_not: tensor}, y: {is_not: tensor}}}, fault: binding, why: one operand must be a tensor}
