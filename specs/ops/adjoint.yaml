api: ops.adjoint
about: The conjugate transpose of each matrix.
gradient: true
signature: "(x: tensor)"
op: adjoint
view: false
dtypes: real + complex
changes:
- release: 2.3
  summary: The result for a real tensor is a view, so a write through it reaches the base.
  source: function/math_func.py
  view: true
- {release: 2.3, summary: It takes bool., source: function/math_func.py, dtypes: all}
example: ops.adjoint(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
