api: ops.bessel_y0
about: The Bessel function of the second kind and order 0 of each element.
accuracy: 8 ulp + sum
gradient: true
signature: "(x: tensor)"
op: bessel_y0
dtypes: floats - bfloat16
example: ops.bessel_y0(Tensor([2, 3, 5], ms.float32))
