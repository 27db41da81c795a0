api: Tensor.size
form: property
overloads:
  main:
    signature: "()"
    kernel: element_count
