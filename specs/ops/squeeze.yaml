api: ops.squeeze
gradient: true
examples:
  - "ops.squeeze(Tensor([[[1, 2, 3]], [[4, 5, 6]]]))"
  - "ops.squeeze(Tensor([[[1, 2, 3]], [[4, 5, 6]]]), 0)"
overloads:
  main:
    signature: "(input: tensor, axis: int | tuple[int] = None)"
    kernel: squeeze
    view: false
changes:
  - release: "2.2.0"
    summary: The axes can be a list.
    source: v2.2.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      main: {signature: "(input: tensor, axis: ints = None)"}
  - release: "2.3.0"
    summary: The result is a view, so a write through it reaches the base.
    source: v2.3.0 mindspore/core/ops/view/squeeze_strides_calc.cc
    update:
      main: {view: true}
  - release: "2.5.0"
    summary: An axis whose length is not 1 is kept, where it used to be refused.
    source: v2.5.0 mindspore/ops/view/squeeze_strides_calc.cc
    update:
      main: {with: {longer_axes: kept}, binder: operator}
  - release: "2.5.0"
    when: graph
    summary: Compiled code has no views, and no bfloat16 kernel to copy with.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
