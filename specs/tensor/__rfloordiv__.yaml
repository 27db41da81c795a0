api: Tensor.__rfloordiv__
examples:
  - "7 // Tensor([2, 2], ms.int32)"
  - "[1, 2] // Tensor([2, 2], ms.int32)"
overloads:
  plain: {like: ops.floor_div, signature: "(other: tensor | number)", binder: operator, kernel: floor_divide_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
