api: ops.maximum
about: The greater of each pair of elements.
accuracy: equal
gradient: true
like: ops.add
signature: "(x: tensor | number, y: tensor | number)"
binder: operator
op: maximum
dtypes: real + bool - uint16 - bfloat16
changes:
- release: 2.2
  summary: The parameters `x` and `y` are now `input` and `other`.
  source: function/math_func.py
  portable: maximum(x, y)
  signature: "(input: tensor | number, other: tensor | number)"
examples:
- ops.maximum(Tensor([1.5, -4.0]), 0)
- ops.maximum(x=Tensor([1.5, -4.0]), y=0)
