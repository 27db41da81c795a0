api: Tensor.__ge__
overloads:
  plain: {like: ops.greater_equal, signature: "(other: tensor | number)", binder: operator}
