api: ops.deepcopy
about: The same elements in storage of their own.
gradient: true
signature: "(input_x: tensor)"
op: copy
dtypes: all - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
example: ops.deepcopy(Tensor([1, 2, 3], ms.float32))
