api: Tensor.minimum
examples:
  - "Tensor([1.5, -4.0]).minimum(0)"
overloads:
  plain: {like: ops.minimum, signature: "(other: tensor | number)", binder: operator}
