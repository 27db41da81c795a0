api: ops.LogicalXor
form: class
like: ops.logical_xor
signature: "(x: tensor, y: tensor, /)"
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
- release: 2.5
  after: 2.0
  summary: An operand may be a Python bool.
  signature: "(x: tensor | bool, y: tensor | bool, /)"
example: ops.LogicalXor()(Tensor([1, 0], ms.bool_), Tensor([1, 1], ms.bool_))
