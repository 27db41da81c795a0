api: Tensor.dim
overloads:
  main:
    signature: "()"
    kernel: rank
