api: ops.is_nonzero
about: Whether the only element is not zero, as a Python bool.
since: 2.1
source: function/math_func.py
signature: "(input: tensor)"
op: is_nonzero
example: ops.is_nonzero(Tensor([[3]], ms.float32))
