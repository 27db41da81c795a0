api: ops.split
gradient: true
examples:
  - "ops.split(Tensor([1, 2, 3, 4]), 3)"
overloads:
  main:
    signature: "(tensor: tensor, split_size_or_sections: ints, axis: int = 0)"
    kernel: split
    view: false
changes:
  - release: "2.3.0"
    after: "2.0.0"
    summary: The pieces are views, so a write through one reaches the base.
    source: v2.3.0 mindspore/core/ops/view/split_strides_calc.cc
    update:
      main: {view: true}
  - release: "2.5.0"
    when: graph
    before: "2.6.0"
    summary: Compiled code has no bfloat16 kernel.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
  - release: "2.6.0"
    when: graph
    summary: Compiled code has no bfloat16 kernel for a list of sizes.
    update:
      main:
        refuses:
          - when: {dtype: bfloat16, args: {sizes: {is_not: int}}}
            fault: no_kernel
            raises: TypeError
            why: slicing has no bfloat16 kernel
