api: Tensor.__rtruediv__
accuracy: ieee
examples:
  - "7 / Tensor([2, 2], ms.int32)"
  - "[1, 2] / Tensor([2, 2], ms.int32)"
overloads:
  plain: {like: ops.div, signature: "(other: tensor | number)", binder: operator, kernel: divide_reflected}
  sequence: {like: plain, signature: "(other: list | tuple)", promote: first, scalars: exact}
changes:
  - release: "2.9.0"
    summary: It multiplies by the tensor's reciprocal, which rounds twice. A list or tuple is no longer an operand.
    add:
      plain: {signature: "(other: tensor | number)", binder: operator, kernel: times_reciprocal, promote: none}
    remove: [sequence]
