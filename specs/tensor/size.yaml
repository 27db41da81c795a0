api: Tensor.size
form: property
overloads:
  main:
    signature: "()"
    kernel: element_count
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.int16).size"
