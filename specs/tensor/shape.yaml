api: Tensor.shape
form: property
overloads:
  main:
    signature: "()"
    kernel: shape
