api: Tensor.maximum
overloads:
  plain: {like: ops.maximum, signature: "(other: tensor | number)", binder: operator}
