api: ops.Reciprocal
form: class
gradient: true
like: ops.reciprocal
signature: "(x: tensor, /)"
dtypes: signed + floats + complex - int8 - bfloat16
result: {ints: input}
changes:
- release: 2.3
  summary: Every integer dtype and bool give float32, where integers were truncated.
  source: function/math_func.py
  dtypes: all - bfloat16
  result: {}
examples:
- ops.Reciprocal()(Tensor([1, 2, 4], ms.float32))
- ops.Reciprocal()(Tensor([2, 3, 1], ms.int32))
