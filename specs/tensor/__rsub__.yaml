api: Tensor.__rsub__
examples:
  - "7 - Tensor([2, 2], ms.int32)"
  - "[1, 2] - Tensor([2, 2], ms.int32)"
overloads:
  plain: {like: ops.sub, signature: "(other: tensor | number)", binder: operator, kernel: subtract_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
