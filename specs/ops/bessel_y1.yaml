api: ops.bessel_y1
about: The Bessel function of the second kind and order 1 of each element.
accuracy: 8 ulp + sum
gradient: true
signature: "(x: tensor)"
op: bessel_y1
dtypes: floats - bfloat16
example: ops.bessel_y1(Tensor([1, 2, 4], ms.float32))
