api: ops.atanh
gradient: true
like: Tensor.atanh
signature: "(x: tensor)"
changes:
- release: 2.1
  summary: The parameter `x` is now called `input`.
  source: function/math_func.py
  portable: atanh(x)
  signature: "(input: tensor)"
example: ops.atanh(x=Tensor([0.25, 0.5, 1.0], ms.float32))
