api: nn.ReduceLogSumExp
about: The logarithm of the sum of the exponentials over some axes.
form: class
accuracy: 8 ulp + sum
init: "(axis: ints, keep_dims: bool = False)"
signature: "(x: tensor)"
op: log_sum_exp_from_greatest
changes:
- release: 2.8
  summary: A sequence of axes may hold NumPy ints.
  init: "(axis: int | tuple[int | np.int] | list[int | np.int], keep_dims: bool = False)"
example: nn.ReduceLogSumExp(1)(Tensor([[1, 2], [4, 3]], ms.float32))
