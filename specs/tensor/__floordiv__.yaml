api: Tensor.__floordiv__
overloads:
  plain: {like: ops.floor_div, signature: "(other: tensor | number)", binder: operator}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
