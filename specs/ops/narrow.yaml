api: ops.narrow
about: A run of consecutive slices along an axis.
gradient: true
signature: "(input: tensor, axis: int | bool, start: int, length: int)"
binder: operator
op: narrow
view: false
refuses:
- numpy-axis
- {when: {args: {axis: {is: tensor}}}, fault: binding, why: &why it takes no tensor for an int}
- {when: {args: {start: {is: tensor}}}, fault: binding, why: *why}
- {when: {args: {length: {is: tensor}}}, fault: binding, why: *why}
changes:
- release: 2.3
  summary: The result is a view, so a write through it reaches the base.
  source: core/ops/view/slice_strides_calc.cc
  view: true
- release: 2.5
  when: graph
  before: 2.6
  summary: Compiled code has no bfloat16 kernel.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
examples:
- ops.narrow(Tensor([1, 2, 3, 4]), 0, 1, 2)
- x = Tensor([[1, 2, 3], [4, 5, 6]]); y = ops.narrow(x, 1, 1, 2); y[0, 0] = 9; x
