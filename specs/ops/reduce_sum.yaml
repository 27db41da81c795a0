api: ops.reduce_sum
about: The sum along some axes.
accuracy: 1 ulp + sum
gradient: true
overload: by-axis
signature: "(x: tensor, axis: ints | tensor = ())"
binder: operator
op: sum
with: {axis_rule: repeatable}
dtypes: all - bool
no_kernel: bfloat16
errors: {no_kernel: TypeError, value: RuntimeError}
changes:
- release: 2.3
  summary: "Bool input now works, and gives whether any element is true."
  source: ccsrc/plugin/device/cpu/kernel/reduce_cpu_kernel.cc
  dtypes: all
- release: 2.5
  summary: A repeated axis is now an error.
  source: v2.5.0 mindspore/ops/kernel/cpu/reduce_cpu_kernel.cc
  with: {axis_rule: distinct}
examples:
- ops.reduce_sum(Tensor([[1, 5], [4, 2]], ms.int32), 0)
- ops.reduce_sum(Tensor([True, True]))
