api: ops.assign
overloads:
  main:
    signature: "(variable: tensor, value: tensor | number)"
    binder: operator
    kernel: assign
    no_kernel: bfloat16
    errors: {no_kernel: TypeError, rank: RuntimeError}
examples:
  - "x = Tensor([1.5, 2.5]); ops.assign(x, Tensor([1, 2])); x"
