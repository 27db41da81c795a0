api: Tensor.atan2
overloads:
  plain: {like: ops.atan2, signature: "(other: tensor | number)", binder: operator}
