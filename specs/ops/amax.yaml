api: ops.amax
accuracy: equal
overloads:
  by-axis:
    signature: "(input: tensor, axis: ints | tensor = None, keepdims: bool = False, *, initial: number | np.int | np.float | tensor = None, where: tensor = None)"
    binder: operator
    kernel: extreme
    with: {axis_rule: repeatable}
    dtypes: real
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
    refuses:
      - &no-initial {when: {args: {where: {is: tensor}, initial: {is: None}}}, fault: value, why: "`where` needs `initial`"}
      - {when: {rank: 0, args: {where: {is: tensor}}}, fault: rank, why: a mask cannot be broadcast to rank 0}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: A repeated axis is now an error.
    update:
      by-axis: {with: {axis_rule: distinct}}
  - release: "2.5.0"
    after: "2.0.0"
    summary: A tensor of rank 0 can now be masked.
    update:
      by-axis: {refuses: [*no-initial]}
examples:
  - "ops.amax(Tensor([[1, 5], [4, 2]], ms.float32), (0, 0))"
