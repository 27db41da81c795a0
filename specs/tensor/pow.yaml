api: Tensor.pow
overloads:
  plain: {like: ops.pow, signature: "(exponent: tensor | number)", binder: operator}
