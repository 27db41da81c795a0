api: Tensor.dtype
form: property
overloads:
  main:
    signature: "()"
    kernel: dtype
