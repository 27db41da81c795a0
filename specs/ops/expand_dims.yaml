api: ops.expand_dims
about: The tensor with a new axis of length 1.
gradient: true
signature: "(input_x: tensor, axis: int | tensor)"
binder: operator
op: unsqueeze
changes:
- release: 2.5
  when: graph
  summary: Compiled code has no views, and no bfloat16 kernel to copy with.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
example: ops.expand_dims(Tensor([1, 2, 3, 4]), 1)
