api: Tensor.copy
overloads:
  main:
    signature: "()"
    kernel: copy
    refuses:
      - {when: {dtype: complex, empty: false}, fault: dtype, why: the copy passes through float32}
changes:
  - release: "2.5.0"
    after: "2.0.0"
    summary: Complex tensors are accepted.
    update:
      main: {refuses: []}
examples:
  - "x = Tensor([1.5, 2.5]); y = x.copy(); y[0] = 9; x"
