api: Tensor.not_equal
overloads:
  plain: {like: ops.not_equal, signature: "(other: tensor | number)", binder: operator}
