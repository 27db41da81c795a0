api: Tensor.greater_equal
overloads:
  plain: {like: ops.greater_equal, signature: "(other: tensor | number)", binder: operator}
