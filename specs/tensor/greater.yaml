api: Tensor.greater
examples:
  - "Tensor([7, -3], ms.int32).greater(7)"
overloads:
  plain: {like: ops.greater, signature: "(other: tensor | number)", binder: operator}
