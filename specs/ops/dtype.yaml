api: ops.dtype
overloads:
  main:
    signature: "(x: tensor, /)"
    kernel: dtype
examples:
  - "ops.dtype(Tensor([[1, 2, 3], [4, 5, 6]], ms.int16))"
