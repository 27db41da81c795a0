api: ops.shape
overloads:
  main:
    signature: "(input_x: tensor)"
    kernel: shape
examples:
  - "ops.shape(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))"
