api: Tensor.__ge__
examples:
  - "Tensor([7, -3], ms.int32) >= 2"
overloads:
  plain: {like: ops.greater_equal, signature: "(other: tensor | number)", binder: operator}
