api: Tensor.__truediv__
overloads:
  plain: {like: ops.div, signature: "(other: tensor | number)", binder: operator}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
  - release: "2.9.0"
    summary: A list or tuple is no longer an operand.
    alias: Tensor.div
