api: Tensor.not_equal
examples:
  - "Tensor([7, -3], ms.int32).not_equal(7)"
overloads:
  plain: {like: ops.not_equal, signature: "(other: tensor | number)", binder: operator}
