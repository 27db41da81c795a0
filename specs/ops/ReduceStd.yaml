api: ops.ReduceStd
about: The standard deviation and the mean along some axes.
accuracy: 4 ulp + sum
form: class
init: "(axis: ints = (), unbiased: bool = True, keep_dims: bool = False)"
signature: "(x: tensor, /)"
op: spread_with_mean
with: {correction: unbiased, statistic: deviation, axis_rule: repeatable}
dtypes: float16 + float32
refuses: [rank-0]
changes:
- {release: 2.5, after: 2.0, summary: Float64 and tensors of rank 0 work., dtypes: floats - bfloat16, refuses: []}
example: ops.ReduceStd(1)(Tensor([[1, 5], [4, 2]], ms.float32))
