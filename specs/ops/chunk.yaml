api: ops.chunk
about: The tensor cut along an axis into a number of pieces of about equal length.
gradient: true
signature: "(input: tensor, chunks: int, axis: int = 0)"
op: chunk
with: {empty_axis: refused}
view: false
changes:
- release: 2.3
  summary: The pieces are views, so a write through one reaches the base.
  source: core/ops/view/split_strides_calc.cc
  view: true
- release: 2.3.1
  summary: An axis of length 0 gives one piece.
  source: function/array_func.py
  with: {empty_axis: fewest}
- release: 2.5
  when: graph
  before: 2.6
  summary: Compiled code has no bfloat16 kernel.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
examples:
- ops.chunk(Tensor([1, 2])[:0], 2)
- ops.chunk(Tensor([1, 2, 3, 4]), 3)
