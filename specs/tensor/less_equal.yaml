api: Tensor.less_equal
examples:
  - "Tensor([7, -3], ms.int32).less_equal(7)"
overloads:
  plain: {like: ops.less_equal, signature: "(other: tensor | number)", binder: operator}
