api: ops.LogicalNot
form: class
like: ops.logical_not
signature: "(x: tensor, /)"
dtypes: bool
no_kernel: bfloat16
errors: {no_kernel: TypeError}
changes:
- release: 2.4
  summary: "It takes float16, float32, float64, integers and complex numbers."
  source: v2.4.0 mindspore/ops/kernel/cpu/arithmetic_self_cpu_kernel.cc
  dtypes: all - bfloat16
example: ops.LogicalNot()(Tensor([1, 0], ms.bool_))
