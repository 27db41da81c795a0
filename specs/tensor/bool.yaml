api: Tensor.bool
overloads:
  main:
    signature: "()"
    like: ops.cast
    with: {dtype: ms.bool_}
examples:
  - "Tensor([1.5, 2.5]).bool()"
