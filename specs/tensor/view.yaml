api: Tensor.view
gradient: true
overloads:
  main:
    like: ops.reshape
    signature: "(*shape: int | tuple[int] = None)"
    binder: operator
    refuses:
      - {when: {args: {shape: {is: None}}}, fault: value, why: it needs a shape}
changes:
  - release: "2.7.1"
    summary: The shape can be a list or a tensor, or be passed as `shape=`.
    update:
      main: {signature: "(*shape: int | tuple[int | tensor] | list[int | tensor] | tensor)", binder: parser, refuses: []}
