api: Tensor.ndim
form: property
overloads:
  main:
    signature: "()"
    kernel: rank
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).ndim"
