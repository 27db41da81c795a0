api: Tensor.float
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.float32}
