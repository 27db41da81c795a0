api: ops.lgamma
about: The logarithm of the magnitude of the gamma function of each element.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor)"
op: lgamma
dtypes: int32 + floats - bfloat16
example: ops.lgamma(Tensor([1, 2, 4], ms.float32))
