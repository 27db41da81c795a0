api: Tensor.gather_nd
overloads:
  coordinates: {like: ops.gather_nd, signature: "(indices: tensor)"}
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).gather_nd(Tensor([[1]]))"
