api: Tensor.equal
overloads:
  plain: {like: ops.equal, signature: "(other: tensor | number)", binder: operator}
