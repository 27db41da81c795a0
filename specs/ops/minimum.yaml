api: ops.minimum
about: The lesser of each pair of elements.
accuracy: equal
gradient: true
like: ops.add
signature: "(x: tensor | number, y: tensor | number)"
binder: operator
op: minimum
dtypes: real - bfloat16
changes:
- release: 2.2
  summary: The parameters `x` and `y` are now `input` and `other`.
  source: function/math_func.py
  portable: minimum(x, y)
  signature: "(input: tensor | number, other: tensor | number)"
examples:
- ops.minimum(Tensor([1.5, -4.0]), 0)
- ops.minimum(x=Tensor([1.5, -4.0]), y=0)
