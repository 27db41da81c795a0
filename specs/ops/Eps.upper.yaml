api: ops.Eps
about: A tensor of the same shape, full of the gap between 1 and the next number of its dtype.
form: class
gradient: true
signature: "(x: tensor, /)"
op: epsilon
with: {epsilon: coarse}
dtypes: floats - bfloat16
changes:
- release: 2.2
  summary: It gives the dtype's own epsilon, where it gave 2**-14 for float16 and 2**-16 for float32.
  source: ops/operations/math_ops.py
  with: {epsilon: machine}
example: ops.Eps()(Tensor([1, 2, 4], ms.float32))
