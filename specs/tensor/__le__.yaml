api: Tensor.__le__
overloads:
  plain: {like: ops.less_equal, signature: "(other: tensor | number)", binder: operator}
