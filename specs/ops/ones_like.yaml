api: ops.ones_like
overloads:
  main:
    signature: "(input: tensor, *, dtype: dtype = None)"
    kernel: full_like_then_cast
    with: {value: 1}
    no_kernel: bfloat16
    errors: {no_kernel: TypeError}
examples:
  - "ops.ones_like(Tensor([1.5, 2.5]))"
