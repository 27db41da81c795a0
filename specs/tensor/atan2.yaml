api: Tensor.atan2
examples:
  - "Tensor([1.5, -4.0]).atan2(Tensor([2.0, 3.0]))"
overloads:
  plain: {like: ops.atan2, signature: "(other: tensor | number)", binder: operator}
