api: Tensor.numel
overloads:
  main:
    signature: "()"
    kernel: element_count
