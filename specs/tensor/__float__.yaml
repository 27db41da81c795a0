api: Tensor.__float__
signature: "()"
like: Tensor.__int__
op: python_float
example: float(Tensor([[2]]))
