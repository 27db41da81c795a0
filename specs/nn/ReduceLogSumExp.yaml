api: nn.ReduceLogSumExp
about: The logarithm of the sum of the exponentials over some axes.
form: class
accuracy: 8 ulp + sum
gradient: true
init: "(axis: int | tuple[int | np.int] | list[int | np.int], keep_dims: bool = False)"
signature: "(x: tensor)"
op: log_sum_exp_from_greatest
example: nn.ReduceLogSumExp(1)(Tensor([[1, 2], [4, 3]], ms.float32))
