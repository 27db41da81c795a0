api: Tensor.__lt__
examples:
  - "Tensor([7, -3], ms.int32) < 2"
overloads:
  plain: {like: ops.less, signature: "(other: tensor | number)", binder: operator}
