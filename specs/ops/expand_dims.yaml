api: ops.expand_dims
gradient: true
examples:
  - "ops.expand_dims(Tensor([1, 2, 3, 4]), 1)"
overloads:
  main:
    signature: "(input_x: tensor, axis: int | tensor)"
    binder: operator
    kernel: unsqueeze
changes:
  - release: "2.5.0"
    when: graph
    summary: Compiled code has no views, and no bfloat16 kernel to copy with.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
