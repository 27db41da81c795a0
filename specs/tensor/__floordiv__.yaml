api: Tensor.__floordiv__
about: The quotient rounded down, element by element.
gradient: true
overloads:
  plain: {like: ops.floor_div, signature: "(other: tensor | number)", binder: operator}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
examples:
- Tensor([7, -3], ms.int32) // 2
- Tensor([7, -3], ms.int32) // [1, 2]
