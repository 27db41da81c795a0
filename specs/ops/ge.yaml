api: ops.ge
like: ops.greater_equal
signature: "(x: tensor | number, y: tensor | number)"
binder: operator
changes:
- release: 2.2
  summary: The parameters `x` and `y` are now `input` and `other`.
  source: function/math_func.py
  portable: ge(x, y)
  signature: "(input: tensor | number, other: tensor | number)"
example: ops.ge(Tensor([7, -3], ms.int32), 7)
