api: Tensor.less
overloads:
  plain: {like: ops.less, signature: "(other: tensor | number)", binder: operator}
