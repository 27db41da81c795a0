api: Tensor.multiply
overloads:
  plain: {like: ops.mul, signature: "(value: tensor | number)", binder: operator}
