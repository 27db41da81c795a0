api: Tensor.bool
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.bool_}
