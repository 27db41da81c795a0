api: Tensor.gather_elements
overloads:
  elements: {like: ops.gather_elements, signature: "(dim: int | tensor, index: tensor)", binder: operator}
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).gather_elements(1, Tensor([[2], [0]]))"
