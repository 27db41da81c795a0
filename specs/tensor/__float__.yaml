api: Tensor.__float__
about: The tensor's one element as a Python float.
signature: "()"
like: Tensor.__int__
op: python_float
example: float(Tensor([[2]]))
