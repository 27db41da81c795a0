api: Tensor.itemsize
form: property
overloads:
  main:
    signature: "()"
    kernel: element_bytes
