api: Tensor.__repr__
overloads:
  main:
    signature: "()"
    kernel: repr
