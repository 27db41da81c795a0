api: ops.prod
about: The product along some axes.
accuracy: 2 ulp + sum
gradient: true
overload: by-axes
signature: "(input: tensor, axis: ints | tensor = None, keep_dims: bool = False)"
binder: operator
op: prod
with: {axis_rule: repeatable}
dtypes: all - bool
no_kernel: bfloat16
errors: {no_kernel: TypeError, value: RuntimeError}
changes:
- release: 2.3
  summary: >-
    Over one axis or all, bool, signed integers and uint8 now multiply to int64, and `keep_dims` needs an axis. There is
    a `dtype` parameter.
  source: function/math_func.py
  add:
    by-axis:
      like: mint.prod
      signature: "(input: tensor, axis: int = None, keep_dims: bool = False, dtype: dtype = None)"
      binder: operator
  update:
    by-axes:
      signature: "(input: tensor, axis: tuple[int] | list[int] | tensor, keep_dims: bool = False, dtype: dtype = None)"
- release: 2.3
  summary: Bool input now works over a sequence of axes, and stays bool.
  source: ccsrc/plugin/device/cpu/kernel/reduce_cpu_kernel.cc
  update: {by-axes: {dtypes: all}}
- release: 2.5
  summary: A repeated axis is now an error.
  source: v2.5.0 mindspore/ops/kernel/cpu/reduce_cpu_kernel.cc
  update: {by-axes: {with: {axis_rule: distinct}}}
examples:
- ops.prod(Tensor([[1, 5], [4, 2]], ms.int32), 0)
- ops.prod(Tensor([[1, 5], [4, 2]], ms.int32), (0,))
