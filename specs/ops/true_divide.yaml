api: ops.true_divide
overloads:
  plain: {like: ops.div, signature: "(dividend: tensor | number, divisor: tensor | number)", binder: operator}
