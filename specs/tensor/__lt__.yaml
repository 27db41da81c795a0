api: Tensor.__lt__
overloads:
  plain: {like: ops.less, signature: "(other: tensor | number)", binder: operator}
