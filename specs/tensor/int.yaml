api: Tensor.int
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.int32}
