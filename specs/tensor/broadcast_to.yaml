api: Tensor.broadcast_to
overloads:
  main: {like: ops.broadcast_to, signature: "(shape: tuple[int])"}
changes:
  - release: "2.3.0"
    summary: The shape can be a list or a tensor.
    source: v2.3.0 mindspore/core/ops/ops_def/broadcast_to_op.yaml
    update:
      main: {signature: "(shape: tuple[int] | list[int] | tensor)"}
  - release: "2.7.1"
    summary: The lengths can be separate arguments.
    update:
      main: {signature: "(*shape: ints | tensor)", binder: parser}
