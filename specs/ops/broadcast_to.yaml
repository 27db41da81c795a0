api: ops.broadcast_to
about: The tensor repeated along new axes and those of length 1, to reach a shape.
gradient: true
signature: "(input: tensor, shape: tuple[int] | tensor)"
op: broadcast_to
refuses:
- {when: {args: {shape: {len: 0}}}, fault: value, why: the shape needs at least one axis}
changes:
- release: 2.3
  summary: The shape can be a list, or have no axes.
  source: core/ops/ops_def/broadcast_to_op.yaml
  update: {main: {signature: "(input: tensor, shape: tuple[int] | list[int] | tensor)", binder: operator, refuses: []}}
- release: 2.5
  when: graph
  summary: Compiled code has no views, and no bfloat16 kernel to copy with.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
examples:
- ops.broadcast_to(Tensor([1, 2, 3, 4]), (2, 4))
- ops.broadcast_to(Tensor([1, 2, 3, 4]), [2, 4])
