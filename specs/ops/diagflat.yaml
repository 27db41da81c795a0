api: ops.diagflat
about: A square matrix with all the elements on one diagonal, and zeros elsewhere.
gradient: true
signature: "(input: tensor, offset: int | bool = 0)"
op: diagflat
dtypes: all - unsigned - bool - int8 - bfloat16
no_kernel: unsigned + int8 + bfloat16
errors: {no_kernel: TypeError}
example: ops.diagflat(Tensor([4, 5], ms.float32), 1)
