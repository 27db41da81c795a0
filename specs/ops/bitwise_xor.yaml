api: ops.bitwise_xor
examples:
  - "ops.bitwise_xor(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))"
  - "ops.bitwise_xor(Tensor([7, -3], ms.int32), 2)"
overloads:
  plain: {like: ops.bitwise_and, with: {connective: xor}}
