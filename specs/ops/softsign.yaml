api: ops.softsign
about: x / (1 + |x|) of each element.
accuracy: 2 ulp
gradient: true
signature: "(x: tensor)"
op: softsign
dtypes: floats - bfloat16
example: ops.softsign(Tensor([-2, 1, 4], ms.float32))
