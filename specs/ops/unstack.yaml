api: ops.unstack
gradient: true
examples:
  - "ops.unstack(Tensor([[1, 2, 3], [4, 5, 6]]), 1)"
overloads:
  main:
    signature: "(input_x: tensor, axis: int = 0)"
    kernel: unbind
    with: {empty_axis: refused}
    view: false
changes:
  - release: "2.3.0"
    summary: The pieces are views, so a write through one reaches the base.
    source: v2.3.0 mindspore/core/ops/view/unstack_strides_calc.cc
    update:
      main: {view: true}
  - release: "2.5.0"
    after: "2.0.0"
    summary: An axis of length 0 gives an empty tuple.
    update:
      main: {with: {empty_axis: fewest}}
  - release: "2.5.0"
    when: graph
    summary: Compiled code has no views, and no bfloat16 kernel to copy with.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
