api: Tensor.__rtruediv__
about: The left operand divided by each element.
accuracy: ieee
gradient: true
overloads:
  plain: {like: ops.div, signature: "(other: tensor | number)", binder: operator, op: divide_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
- release: 2.9
  summary: It multiplies by the tensor's reciprocal, which rounds twice. A list or tuple is no longer an operand.
  add: {plain: {signature: "(other: tensor | number)", binder: operator, op: times_reciprocal, promote: none}}
  remove: [sequence]
examples:
- 7 / Tensor([2, 2], ms.int32)
- "[1, 2] / Tensor([2, 2], ms.int32)"
