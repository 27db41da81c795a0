api: ops.diag
about: A tensor with each axis twice, which holds the input where both sets of coordinates agree.
gradient: true
signature: "(input: tensor)"
op: diag
dtypes: all - unsigned - bool - int8 - bfloat16
no_kernel: unsigned + int8 + bfloat16
errors: {no_kernel: TypeError}
refuses: [rank-0]
example: ops.diag(Tensor([1, 2, 3], ms.float32))
