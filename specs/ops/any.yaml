api: ops.any
about: Whether some element along some axes is true.
overload: by-axis
signature: "(input: tensor, axis: ints | tensor = None, keep_dims: bool = False)"
binder: operator
op: any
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
- {release: 2.7, summary: "Uint8 input now gives uint8, not bool.", result: {uint8: uint8}}
example: ops.any(Tensor([0, 1], ms.uint8))
