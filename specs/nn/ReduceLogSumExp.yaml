api: nn.ReduceLogSumExp
about: The logarithm of the sum of the exponentials over some axes.
form: class
accuracy: 8 ulp + sum
init: &numpy_axes "(axis: int | tuple[int | np.int] | list[int | np.int], keep_dims: bool = False)"
signature: "(x: tensor)"
op: log_sum_exp_from_greatest
refuses:
- {when: {args: {axes: {dtype: signed + unsigned - int64}}}, fault: binding, why: a NumPy axis must be int64}
changes:
- release: 2.5
  after: 2.0
  summary: A sequence of axes cannot hold NumPy ints.
  init: "(axis: ints, keep_dims: bool = False)"
  refuses: []
- release: 2.8
  summary: A sequence of axes may hold NumPy ints.
  init: *numpy_axes
example: nn.ReduceLogSumExp(1)(Tensor([[1, 2], [4, 3]], ms.float32))
