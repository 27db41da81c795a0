api: ops.renorm
about: The tensor, with each slice along an axis whose `p`-norm exceeds `maxnorm` scaled down to that.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, p: int, axis: int, maxnorm: float)"
op: renorm
dtypes: floats + complex - bfloat16
example: ops.renorm(Tensor([[1, 5], [4, 2]], ms.float32), 2, 0, 4.75)
