api: Tensor.maximum
examples:
  - "Tensor([1.5, -4.0]).maximum(0)"
overloads:
  plain: {like: ops.maximum, signature: "(other: tensor | number)", binder: operator}
