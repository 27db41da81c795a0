api: ops.quantile
about: The numbers below which the shares `q` of the elements lie, interpolated between neighbours.
accuracy: 2 ulp + sum
gradient: true
signature: "(input: tensor, q: float | tensor, axis: int = None, keepdims: bool = False)"
op: quantiles
dtypes: none
no_kernel: float32 + float64
example: ops.quantile(Tensor([[1, 5], [4, 2]], ms.float32), 0.5)
