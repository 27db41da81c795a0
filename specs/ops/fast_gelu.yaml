api: ops.fast_gelu
about: Each element times the sigmoid of 1.702 times it.
accuracy: 4 ulp + sum
gradient: true
signature: "(x: tensor)"
op: fast_gelu
dtypes: float16 + float32
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.fast_gelu(Tensor([-2, 1, 4], ms.float32))
