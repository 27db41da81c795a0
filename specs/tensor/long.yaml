api: Tensor.long
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.int64}
examples:
  - "Tensor([1.5, 2.5]).long()"
