api: ops.ReduceStd
about: The standard deviation and the mean along some axes.
accuracy: 4 ulp + sum
form: class
gradient: true
init: "(axis: ints = (), unbiased: bool = True, keep_dims: bool = False)"
signature: "(x: tensor, /)"
op: spread_with_mean
with: {correction: unbiased, statistic: deviation, axis_rule: repeatable}
dtypes: float16 + float32
refuses: [rank-0]
changes:
- release: 2.3
  summary: Float64 and tensors of rank 0 work.
  source: core/ops/ops_func_impl/reduce_std.cc
  dtypes: floats - bfloat16
  refuses:
  - {when: {rank: 0, args: {axes: {is: int}}}, fault: axis, why: &none a tensor of rank 0 has no axis}
  - {when: {rank: 0, args: {axes: {is: tuple | list, len: 1..}}}, fault: axis, why: *none}
- release: 2.8
  summary: An axis in a tuple may be a NumPy int.
  init: "(axis: int | tuple[int | np.int] | list[int | np.int] = (), unbiased: bool = True, keep_dims: bool = False)"
example: ops.ReduceStd(1)(Tensor([[1, 5], [4, 2]], ms.float32))
