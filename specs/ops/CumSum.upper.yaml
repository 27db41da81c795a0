api: ops.CumSum
about: The running sums along an axis, from either end, with or without each own element.
form: class
gradient: true
like: ops.cumsum
init: "(exclusive: bool = False, reverse: bool = False)"
signature: "(x: tensor, axis: int | tensor, /)"
binder: operator
op: scan_sum
with: {empty_axis: refused}
changes:
- release: 2.3
  summary: The axis can no longer be a tensor.
  source: ccsrc/plugin/device/cpu/kernel/cumsum_cpu_kernel.cc
  signature: "(x: tensor, axis: int, /)"
example: ops.CumSum(True, True)(Tensor([[1, 5], [4, 2]], ms.float32), 1)
