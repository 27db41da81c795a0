api: Tensor.float
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.float32}
examples:
  - "Tensor([1.5, 2.5]).float()"
