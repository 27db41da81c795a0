api: ops.hardsigmoid
about: A ramp from 0 at -3 to 1 at 3, of each element.
accuracy: 2 ulp
gradient: true
signature: "(input: tensor)"
op: hardsigmoid
dtypes: real - unsigned - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.hardsigmoid(Tensor([-2, 1, 4], ms.float32))
