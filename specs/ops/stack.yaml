api: ops.stack
gradient: true
examples:
  - "ops.stack([Tensor([1, 2, 3, 4]), Tensor([1, 2, 3, 4])], 1)"
  - "ops.stack(Tensor([1, 2, 3, 4]))"
overloads:
  main:
    signature: "(tensors: tuple[tensor] | list[tensor], axis: int = 0)"
    kernel: stack
    promote: same
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: A lone tensor is accepted as a sequence of one.
    update:
      main: {signature: "(tensors: tuple[tensor] | list[tensor] | tensor, axis: int = 0)"}
