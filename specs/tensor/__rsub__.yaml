api: Tensor.__rsub__
about: The left operand less each element.
gradient: true
overloads:
  plain: {mirrors: ops.sub, op: subtract_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
examples:
- 7 - Tensor([2, 2], ms.int32)
- "[1, 2] - Tensor([2, 2], ms.int32)"
