api: Tensor.gather_elements
overloads:
  elements: {like: ops.gather_elements, signature: "(dim: int | tensor, index: tensor)", binder: operator}
