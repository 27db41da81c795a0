api: Tensor.__rpow__
about: The left operand raised to the power of each element.
gradient: true
overloads:
  plain: {like: ops.pow, signature: "(other: tensor | number)", binder: operator, op: power_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
examples:
- 7 ** Tensor([2, 2], ms.int32)
- "[1, 2] ** Tensor([2, 2], ms.int32)"
