api: ops.CumProd
about: The running products along an axis, from either end, with or without each own element.
accuracy: 2 ulp + sum
form: class
gradient: true
init: "(exclusive: bool = False, reverse: bool = False)"
signature: "(x: tensor, axis: int | tensor, /)"
binder: operator
op: scan_product
dtypes: all - bool - bfloat16
requires: {axis: int64}
changes:
- release: 2.3
  summary: The axis can no longer be a tensor.
  source: ccsrc/plugin/device/cpu/kernel/cumprod_cpu_kernel.cc
  requires: {}
  signature: "(x: tensor, axis: int, /)"
example: ops.CumProd(True, True)(Tensor([[1, 5], [4, 2]], ms.float32), 1)
