api: ops.heaviside
about: 1 where the input is positive, `values` where it is zero, and 0 elsewhere.
signature: "(input: tensor, values: tensor)"
op: heaviside
dtypes: real - bfloat16
promote: same
example: ops.heaviside(Tensor([0, 0.5, 1], ms.float32), Tensor([3, 1, 2], ms.float32))
