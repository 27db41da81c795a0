api: ops.mish
about: Each element times the hyperbolic tangent of its softplus.
accuracy: 4 ulp + sum
gradient: true
signature: "(x: tensor)"
op: mish
dtypes: floats - bfloat16
example: ops.mish(Tensor([-2, 1, 4], ms.float32))
