api: Tensor.greater
overloads:
  plain: {like: ops.greater, signature: "(other: tensor | number)", binder: operator}
