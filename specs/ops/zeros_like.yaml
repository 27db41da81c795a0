api: ops.zeros_like
overloads:
  main:
    signature: "(input: tensor, *, dtype: dtype = None)"
    like: ops.ones_like
    with: {value: 0}
changes:
  - release: "2.9.0"
    summary: It takes bfloat16 on the CPU.
    update:
      main: {no_kernel: none}
examples:
  - "ops.zeros_like(Tensor([1.5, 2.5]))"
