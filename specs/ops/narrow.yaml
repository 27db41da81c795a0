api: ops.narrow
examples:
  - "ops.narrow(Tensor([1, 2, 3, 4]), 0, 1, 2)"
  - "x = Tensor([[1, 2, 3], [4, 5, 6]]); y = ops.narrow(x, 1, 1, 2); y[0, 0] = 9; x"
overloads:
  main:
    signature: "(input: tensor, axis: int | bool, start: int, length: int)"
    binder: operator
    kernel: narrow
    view: false
    refuses:
      - {when: {args: {axis: {is: np.int}}}, fault: binding, why: the axis must be a Python int}
changes:
  - release: "2.3.0"
    summary: The result is a view, so a write through it reaches the base.
    source: v2.3.0 mindspore/core/ops/view/slice_strides_calc.cc
    update:
      main: {view: true}
  - release: "2.5.0"
    when: graph
    before: "2.6.0"
    summary: Compiled code has no bfloat16 kernel.
    update:
      main: {no_kernel: bfloat16, errors: {no_kernel: TypeError}}
