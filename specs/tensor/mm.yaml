api: Tensor.mm
examples:
  - "Tensor([[1, 2]], ms.uint8).mm(Tensor([[3], [4]], ms.uint8))"
overloads:
  matrices: {like: ops.mm, signature: "(mat2: tensor)"}
