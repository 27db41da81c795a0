api: ops.chunk
examples:
  - "ops.chunk(Tensor([1, 2])[:0], 2)"
  - "ops.chunk(Tensor([1, 2, 3, 4]), 3)"
overloads:
  main:
    signature: "(input: tensor, chunks: int, axis: int = 0)"
    kernel: chunk
    with: {empty_axis: refused}
    view: false
changes:
  - release: "2.3.0"
    summary: The pieces are views, so a write through one reaches the base.
    source: v2.3.0 mindspore/core/ops/view/split_strides_calc.cc
    update:
      main: {view: true}
  - release: "2.4.0"
    summary: An axis of length 0 gives one piece.
    source: v2.4.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      main: {with: {empty_axis: fewest}}
  - release: "2.5.0"
    when: graph
    before: "2.6.0"
    summary: Compiled code has no bfloat16 kernel.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
