api: ops.stack
gradient: true
overloads:
  main:
    signature: "(tensors: tuple[tensor] | list[tensor], axis: int | np.int = 0)"
    kernel: stack
    promote: same
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: A lone tensor is accepted as a sequence of one.
    update:
      main: {signature: "(tensors: tuple[tensor] | list[tensor] | tensor, axis: int | np.int = 0)"}
