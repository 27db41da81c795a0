api: ops.erfinv
about: The inverse of the error function of each element.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor)"
op: erfinv
dtypes: floats - bfloat16
example: ops.erfinv(Tensor([0, 0.5, 1], ms.float32))
