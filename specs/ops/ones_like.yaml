api: ops.ones_like
about: A tensor of the input's shape, full of ones.
gradient: true
signature: "(input: tensor, *, dtype: dtype = None)"
op: full_like_then_cast
with: {value: 1}
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.ones_like(Tensor([1.5, 2.5]))
