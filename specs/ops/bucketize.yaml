api: ops.bucketize
about: The position of each element among sorted boundaries.
since: 2.1
source: function/math_func.py
signature: "(input: tensor, boundaries: list | tuple, *, right: bool = False)"
op: bucketize
dtypes: real - unsigned - int8 - bfloat16
no_kernel: unsigned + int8 + bfloat16
errors: {no_kernel: TypeError}
example: ops.bucketize(Tensor([1, 2, 4], ms.float32), [1.0, 3.0])
