api: ops.rrelu
about: Each negative element times a slope drawn uniformly from `lower` to `upper`. The others stay.
accuracy: random
signature: "(input: tensor, lower: float | int = 0.125, upper: float | int = 0.3333333333333333)"
op: random_leaky_relu
dtypes: floats + int32 + int64 - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.rrelu(Tensor([1, 2], ms.float32))
