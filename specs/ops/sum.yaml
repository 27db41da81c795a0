api: ops.sum
about: The sum along some axes.
accuracy: 1 ulp + sum
gradient: true
overload: by-dim
signature: >-
  (input: tensor, dim: int | tuple[int | np.int] | list[int | np.int] = None, keepdim: bool = False, *, dtype: dtype =
  None)
op: sum
with: {axis_rule: repeatable}
dtypes: all - bool
no_kernel: bfloat16
dtype_argument: last
errors: {no_kernel: TypeError, value: RuntimeError}
changes:
- release: 2.1
  summary: "`dtype=` now casts the input before the sum, where it cast the result."
  source: function/math_func.py
  dtype_argument: first
- release: 2.2
  summary: Bool input now sums to int64.
  source: function/math_func.py
  dtypes: all
  cast: {bool: int64}
- release: 2.3
  summary: Signed integers and uint8 now sum to int64, and `dim` may be a tensor, but no longer hold NumPy integers.
  source: core/ops/ops_func_impl/sum_ext.cc
  update:
    by-dim:
      signature: "(input: tensor, dim: ints | tensor = None, keepdim: bool = False, *, dtype: dtype = None)"
      binder: operator
      cast: {bool + signed + uint8: int64}
      errors: {no_kernel: RuntimeError}
- release: 2.5
  summary: A repeated axis is now an error.
  source: v2.5.0 mindspore/ops/kernel/cpu/reduce_cpu_kernel.cc
  with: {axis_rule: distinct}
examples:
- ops.sum(Tensor([[1, 5], [4, 2]], ms.int32))
- ops.sum(Tensor([0.5, 0.5]), dtype=ms.int32)
