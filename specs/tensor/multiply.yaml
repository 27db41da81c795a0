api: Tensor.multiply
examples:
  - "Tensor([7, -3], ms.int32).multiply(2)"
overloads:
  plain: {like: ops.mul, signature: "(value: tensor | number)", binder: operator}
