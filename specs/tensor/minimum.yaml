api: Tensor.minimum
overloads:
  plain: {like: ops.minimum, signature: "(other: tensor | number)", binder: operator}
