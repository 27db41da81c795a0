api: Tensor.astype
overloads:
  main:
    signature: "(dtype: dtype)"
    kernel: cast
