api: ops.rank
overloads:
  main:
    signature: "(input_x: tensor)"
    kernel: rank
examples:
  - "ops.rank(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))"
