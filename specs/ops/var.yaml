api: ops.var
about: The variance along some axes.
accuracy: 4 ulp + sum
gradient: true
overload: by-axis
signature: "(input: tensor, axis: int | tuple[int] = None, ddof: int | bool = 0, keepdims: bool = False)"
op: spread
with: {axis_rule: strict, integer_sum: as_ops_sum, integer_quotient: truncated}
dtypes: real - uint16 - uint32 - uint64
no_kernel: bfloat16
errors: {no_kernel: TypeError}
refuses:
- when: {dtype: all - float16 - float32, args: {correction: {within: 0..1}}}
  fault: dtype
  why: it takes float16 or float32
- {when: {rank: 0, args: {correction: {within: 0..1}}}, fault: rank, why: it needs at least one axis}
changes:
- release: 2.3
  summary: Float64 input and tensors of rank 0 now work, and so does complex input where `ddof` is neither 0 nor 1.
  source: core/ops/ops_func_impl/reduce_std.cc
  dtypes: all - bool - uint16 - uint32 - uint64
  refuses:
  - {when: {dtype: all - floats, args: {correction: {within: 0..1}}}, fault: dtype, why: it takes floats}
  - bools-to-average
- release: 2.3
  summary: The variance of integers is now a float32, where it was truncated to an integer.
  source: core/ops/ops_func_impl/div.cc
  with: {integer_quotient: float32}
- release: 2.9
  summary: The variance of integers is truncated to an integer again.
  with: {integer_quotient: truncated}
examples:
- ops.var(Tensor([[1, 5], [4, 2]], ms.float32), 0, 1)
- ops.var(Tensor(2.0))
