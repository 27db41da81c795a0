api: Tensor.less_equal
overloads:
  plain: {like: ops.less_equal, signature: "(other: tensor | number)", binder: operator}
