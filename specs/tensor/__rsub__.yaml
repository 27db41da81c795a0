api: Tensor.__rsub__
overloads:
  plain: {like: ops.sub, signature: "(other: tensor | number)", binder: operator, with: {order: reflected}}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
