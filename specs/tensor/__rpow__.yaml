api: Tensor.__rpow__
overloads:
  plain: {like: ops.pow, signature: "(other: tensor | number)", binder: operator, with: {order: reflected}}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
