api: Tensor.shape
form: property
overloads:
  main:
    signature: "()"
    kernel: shape
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).shape"
