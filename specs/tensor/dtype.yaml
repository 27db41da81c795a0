api: Tensor.dtype
form: property
overloads:
  main:
    signature: "()"
    kernel: dtype
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).dtype"
