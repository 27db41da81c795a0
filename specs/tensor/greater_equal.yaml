api: Tensor.greater_equal
examples:
  - "Tensor([7, -3], ms.int32).greater_equal(7)"
overloads:
  plain: {like: ops.greater_equal, signature: "(other: tensor | number)", binder: operator}
