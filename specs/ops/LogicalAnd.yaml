api: ops.LogicalAnd
form: class
like: ops.logical_and
signature: "(x: tensor | bool, y: tensor | bool, /)"
binder: operator
dtypes: bool
requires: {y: bool}
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.4
  summary: "It takes float16, float32, float64, integers and complex numbers."
  source: v2.4.0 mindspore/ops/kernel/cpu/arithmetic_logic_cpu_kernel.cc
  dtypes: all - bfloat16
  requires: {}
example: ops.LogicalAnd()(Tensor([1, 0], ms.bool_), Tensor([1, 1], ms.bool_))
