api: ops.stop_gradient
overloads:
  main:
    signature: "(value: any)"
    kernel: pass_through
    view: false
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: The result shares the input's storage.
    update:
      main: {view: true}
examples:
  - "x = Tensor([1.5, 2.5]); y = ops.stop_gradient(x); y[0] = 9; x"
