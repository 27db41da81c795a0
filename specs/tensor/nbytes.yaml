api: Tensor.nbytes
form: property
overloads:
  main:
    signature: "()"
    kernel: total_bytes
