api: ops.cumsum
about: The running sums along an axis.
accuracy: 1 ulp + sum
gradient: true
overload: by-axis
signature: "(x: tensor, axis: int | tensor, dtype: dtype = None)"
binder: operator
op: running_sum
with: {empty_axis: refused}
dtypes: all - bool
no_kernel: bfloat16
errors: {no_kernel: TypeError, empty: RuntimeError}
changes:
- release: 2.3
  summary: The axis can no longer be a tensor.
  source: ccsrc/plugin/device/cpu/kernel/cumsum_cpu_kernel.cc
  signature: "(x: tensor, axis: int, dtype: dtype = None)"
example: ops.cumsum(Tensor([[1, 5], [4, 2]], ms.int32), 1)
