api: Tensor.ndim
form: property
overloads:
  main:
    signature: "()"
    kernel: rank
