api: ops.unstack
about: The slices along an axis, each without that axis.
gradient: true
signature: "(input_x: tensor, axis: int = 0)"
op: unbind
with: {empty_axis: refused}
view: false
changes:
- release: 2.3
  summary: The pieces are views, so a write through one reaches the base.
  source: core/ops/view/unstack_strides_calc.cc
  view: true
- release: 2.3
  summary: An axis of length 0 gives an empty tuple.
  source: core/ops/unstack.cc
  with: {empty_axis: fewest}
- release: 2.5
  when: graph
  summary: Compiled code has no views, and no bfloat16 kernel to copy with.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
examples:
- ops.unstack(Tensor([[1, 2, 3], [4, 5, 6]]), 1)
- ops.unstack(ops.zeros((0,), ms.float32))
