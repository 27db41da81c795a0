api: Tensor.half
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.float16}
