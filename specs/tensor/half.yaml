api: Tensor.half
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.float16}
examples:
  - "Tensor([1.5, 2.5]).half()"
