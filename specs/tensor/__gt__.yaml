api: Tensor.__gt__
overloads:
  plain: {like: ops.greater, signature: "(other: tensor | number)", binder: operator}
