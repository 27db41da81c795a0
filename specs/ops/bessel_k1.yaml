api: ops.bessel_k1
about: The modified Bessel function of the second kind and order 1 of each element.
accuracy: 8 ulp + sum
gradient: true
signature: "(x: tensor)"
op: bessel_k1
dtypes: floats - bfloat16
example: ops.bessel_k1(Tensor([1, 2, 4], ms.float32))
