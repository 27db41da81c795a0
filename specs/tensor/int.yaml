api: Tensor.int
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.int32}
examples:
  - "Tensor([1.5, 2.5]).int()"
