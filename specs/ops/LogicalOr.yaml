api: ops.LogicalOr
form: class
like: ops.logical_or
signature: "(x: tensor | bool, y: tensor | bool, /)"
binder: operator
dtypes: bool
requires: {y: bool}
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.5
  after: 2.0
  summary: "It takes float16, float32, float64, integers and complex numbers."
  dtypes: all - bfloat16
  requires: {}
example: ops.LogicalOr()(Tensor([1, 0], ms.bool_), Tensor([1, 1], ms.bool_))
