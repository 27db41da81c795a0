api: Tensor.__gt__
examples:
  - "Tensor([7, -3], ms.int32) > 2"
overloads:
  plain: {like: ops.greater, signature: "(other: tensor | number)", binder: operator}
