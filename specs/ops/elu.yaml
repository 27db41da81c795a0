api: ops.elu
about: Each positive element, and exp(x) - 1 of the others. `alpha` must be 1.
accuracy: 2 ulp + sum
gradient: true
signature: "(input_x: tensor, alpha: float = 1.0)"
op: unit_elu
dtypes: floats - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
binder: primitive
example: ops.elu(Tensor([-2, 1, 4], ms.float32))
