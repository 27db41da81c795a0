api: ops.isnan
about: Whether each element is NaN.
overloads: {plain: {signature: "(x: tensor)", op: isnan, dtypes: real + bool - bfloat16}}
changes:
- release: 2.2
  summary: The parameter `x` is now called `input`.
  source: function/math_func.py
  portable: isnan(x)
  signature: "(input: tensor)"
example: ops.isnan(x=Tensor([nan, inf, -inf, 1.0], ms.float32))
