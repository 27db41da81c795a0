api: Tensor.copy
overloads:
  main:
    signature: "()"
    kernel: copy
    dtypes: all - complex
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: Complex tensors are accepted.
    update:
      main: {dtypes: all}
examples:
  - "x = Tensor([1.5, 2.5]); y = x.copy(); y[0] = 9; x"
