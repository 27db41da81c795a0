api: ops.var_mean
about: The variance and the mean along some axes.
gradient: true
like: ops.var
op: spread_with_mean
with: {axis_rule: strict, integer_sum: as_ops_sum, integer_quotient: truncated}
changes:
- release: 2.3
  summary: The variance of integers is now a float32, where it was truncated to an integer.
  source: core/ops/ops_func_impl/div.cc
  with: {integer_quotient: float32}
- release: 2.9
  summary: The variance of integers is truncated to an integer again.
  with: {integer_quotient: truncated}
examples:
- ops.var_mean(Tensor([[1, 5], [4, 2]], ms.float32), 1)
- ops.var_mean(Tensor([1, 2, 4, 8, 3], ms.int32), ddof=2)
