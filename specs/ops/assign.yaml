api: ops.assign
overloads:
  main:
    signature: "(variable: tensor, value: tensor | number)"
    kernel: assign
    no_kernel: bfloat16
    errors: {no_kernel: TypeError, rank: RuntimeError}
