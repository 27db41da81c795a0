api: Tensor.long
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.int64}
