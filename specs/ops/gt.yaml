api: ops.gt
like: ops.greater
signature: "(x: tensor | number, y: tensor | number)"
binder: operator
changes:
- release: 2.2
  summary: The parameters `x` and `y` are now `input` and `other`.
  source: function/math_func.py
  portable: gt(x, y)
  signature: "(input: tensor | number, other: tensor | number)"
example: ops.gt(Tensor([7, -3], ms.int32), 7)
