api: ops.asinh
about: The inverse hyperbolic sine of each element.
accuracy: 3 ulp
gradient: true
overloads: {plain: {signature: "(x: tensor)", op: asinh, dtypes: floats + complex - bfloat16}}
changes:
- release: 2.1
  summary: The parameter `x` is now called `input`.
  source: function/math_func.py
  portable: asinh(x)
  signature: "(input: tensor)"
example: ops.asinh(x=Tensor([-1.5, 0.5, 2.0], ms.float32))
