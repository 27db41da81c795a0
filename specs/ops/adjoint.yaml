api: ops.adjoint
about: The conjugate transpose of each matrix.
signature: "(x: tensor)"
op: adjoint
view: false
changes:
- release: 2.3
  summary: The result for a real tensor is a view, so a write through it reaches the base.
  source: function/math_func.py
  view: true
example: ops.adjoint(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
