api: Tensor.__float__
overloads:
  main:
    signature: "()"
    like: Tensor.__int__
    kernel: python_float
examples:
  - "float(Tensor([[2]]))"
