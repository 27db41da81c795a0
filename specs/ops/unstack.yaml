api: ops.unstack
gradient: true
overloads:
  main:
    signature: "(input_x: tensor, axis: int = 0)"
    kernel: unbind
    view: false
changes:
  - release: "2.3.0"
    summary: The pieces are views, so a write through one reaches the base.
    source: v2.3.0 mindspore/core/ops/view/unstack_strides_calc.cc
    update:
      main: {view: true}
  - release: "2.5.0"
    when: graph
    summary: Compiled code has no views, and no bfloat16 kernel to copy with.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
