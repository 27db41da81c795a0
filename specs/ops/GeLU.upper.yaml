api: ops.GeLU
about: Each element times an approximation, by tanh, of the share of a standard normal distribution below it.
form: class
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, /)"
op: gelu
with: {approximate: True}
dtypes: floats - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.GeLU()(Tensor([-2, 1, 4], ms.float32))
