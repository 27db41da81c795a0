api: ops.bessel_i0e
about: The modified Bessel function of the first kind and order 0 of each element, times `exp(-|x|)`.
accuracy: 8 ulp + sum
gradient: true
signature: "(x: tensor)"
op: bessel_i0e
dtypes: floats - bfloat16
example: ops.bessel_i0e(Tensor([1, 2, 4], ms.float32))
