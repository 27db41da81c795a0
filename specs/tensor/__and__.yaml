api: Tensor.__and__
examples:
  - "Tensor([7, -3], ms.int32) & 2"
overloads:
  plain: {like: ops.bitwise_and, signature: "(other: tensor | number)"}
changes:
  - release: "2.8.0"
    summary: NumPy scalars work.
    alias: Tensor.bitwise_and
