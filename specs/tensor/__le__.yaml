api: Tensor.__le__
examples:
  - "Tensor([7, -3], ms.int32) <= 2"
overloads:
  plain: {like: ops.less_equal, signature: "(other: tensor | number)", binder: operator}
