api: Tensor.__rfloordiv__
about: The left operand divided by the tensor and rounded down, element by element.
gradient: true
overloads:
  plain: {like: ops.floor_div, signature: "(other: tensor | number)", binder: operator, op: floor_divide_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
examples:
- 7 // Tensor([2, 2], ms.int32)
- "[1, 2] // Tensor([2, 2], ms.int32)"
