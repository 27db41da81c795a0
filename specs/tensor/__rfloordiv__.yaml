api: Tensor.__rfloordiv__
overloads:
  plain: {like: ops.floor_div, signature: "(other: tensor | number)", binder: operator, with: {order: reflected}}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
