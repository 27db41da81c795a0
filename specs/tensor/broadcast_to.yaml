api: Tensor.broadcast_to
examples:
  - "Tensor([1, 2, 3, 4]).broadcast_to((2, -1))"
  - "Tensor([1, 2, 3, 4]).broadcast_to([2, 4])"
  - "Tensor([1, 2, 3, 4]).broadcast_to(2, 4)"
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
