api: ops.all
about: Whether every element along some axes is true.
overload: by-axis
signature: "(input: tensor, axis: ints | tensor = None, keep_dims: bool = False)"
binder: operator
op: all
with: {axis_rule: repeatable}
dtypes: all - complex
errors: {value: RuntimeError}
changes:
- release: 2.1
  summary: Complex input now works.
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
- release: 2.5
  summary: A repeated axis is now an error.
  source: v2.5.0 mindspore/ops/kernel/cpu/reduce_cpu_kernel.cc
  with: {axis_rule: distinct}
example: ops.all(Tensor([[1, 5], [4, 2]], ms.int32), 0)
