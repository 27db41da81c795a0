api: ops.split
about: The tensor cut along an axis into pieces of one length, or of the given lengths.
gradient: true
signature: "(tensor: tensor, split_size_or_sections: ints, axis: int = 0)"
op: split
view: false
changes:
- release: 2.3
  summary: The pieces are views, so a write through one reaches the base.
  source: core/ops/view/split_strides_calc.cc
  view: true
- release: 2.5
  when: graph
  before: 2.6
  summary: Compiled code has no bfloat16 kernel.
  no_kernel: bfloat16
  errors: {no_kernel: TypeError}
- release: 2.6
  when: graph
  summary: Compiled code has no bfloat16 kernel for a list of sizes.
  refuses:
  - when: {dtype: bfloat16, args: {sizes: {is_not: int}}}
    fault: no_kernel
    raises: TypeError
    why: slicing has no bfloat16 kernel
example: ops.split(Tensor([1, 2, 3, 4]), 3)
