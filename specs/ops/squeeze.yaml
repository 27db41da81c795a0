api: ops.squeeze
about: The tensor without some or all of its axes of length 1.
gradient: true
signature: "(input: tensor, axis: int | tuple[int] = None)"
op: squeeze
view: false
changes:
- release: 2.2
  summary: The axes can be a list.
  source: function/array_func.py
  signature: "(input: tensor, axis: ints = None)"
- release: 2.3
  summary: The result is a view, so a write through it reaches the base.
  source: core/ops/view/squeeze_strides_calc.cc
  view: true
- release: 2.5
  summary: An axis whose length is not 1 is kept, where it used to be refused.
  source: v2.5.0 mindspore/ops/view/squeeze_strides_calc.cc
  update: {main: {with: {longer_axes: kept}, binder: operator}}
- release: 2.5
  when: graph
  summary: Compiled code has no views, and no bfloat16 kernel to copy with.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
examples:
- ops.squeeze(Tensor([[[1, 2, 3]], [[4, 5, 6]]]))
- ops.squeeze(Tensor([[[1, 2, 3]], [[4, 5, 6]]]), 0)
