api: Tensor.broadcast_to
gradient: true
like: ops.broadcast_to
signature: "(shape: tuple[int])"
changes:
- release: 2.3
  summary: The shape can be a list or a tensor.
  source: core/ops/ops_def/broadcast_to_op.yaml
  signature: "(shape: tuple[int] | list[int] | tensor)"
- release: 2.7.1
  summary: The lengths can be separate arguments.
  update: {main: {signature: "(*shape: ints | tensor)", binder: parser}}
examples:
- Tensor([1, 2, 3, 4]).broadcast_to((2, -1))
- Tensor([1, 2, 3, 4]).broadcast_to([2, 4])
- Tensor([1, 2, 3, 4]).broadcast_to(2, 4)
