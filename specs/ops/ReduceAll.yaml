api: ops.ReduceAll
form: class
like: ops.all
init: "(keep_dims: bool = False)"
signature: "(x: tensor, axis: ints | tensor = (), /)"
binder: operator
dtypes: bool
changes:
- release: 2.4
  summary: "It takes float16, float32, float64, integers and complex numbers."
  source: v2.4.0 mindspore/ops/kernel/cpu/reduce_cpu_kernel.cc
  dtypes: all
example: ops.ReduceAll()(Tensor([[1, 0], [1, 1]], ms.bool_), 1)
