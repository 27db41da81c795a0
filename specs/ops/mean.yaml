api: ops.mean
about: The average along some axes.
accuracy: 2 ulp + sum
gradient: true
overload: by-axis
signature: "(x: tensor, axis: ints | tensor = None, keep_dims: bool = False)"
binder: operator
op: mean
with: {axis_rule: repeatable}
dtypes: all - bool
no_kernel: bfloat16
errors: {no_kernel: TypeError, value: RuntimeError}
changes:
- release: 2.5
  summary: A repeated axis is now an error.
  source: v2.5.0 mindspore/ops/kernel/cpu/reduce_cpu_kernel.cc
  with: {axis_rule: distinct}
  errors: {dtype: RuntimeError}
example: ops.mean(Tensor([[1, 5], [4, 2]], ms.float32), (0, 0))
