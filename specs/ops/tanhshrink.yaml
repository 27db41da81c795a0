api: ops.tanhshrink
about: Each element less its hyperbolic tangent.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor)"
op: tanhshrink
with: {ints_as: float64}
changes:
- release: 2.3
  summary: Integers give float32, and no longer float64.
  source: function/math_func.py
  with: {ints_as: float32}
examples:
- ops.tanhshrink(Tensor([-2, 1, 4], ms.float32))
- ops.tanhshrink(Tensor([1, 2], ms.int32))
