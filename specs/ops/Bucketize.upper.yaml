api: ops.Bucketize
about: How many of the boundaries each element reaches.
form: class
init: "(boundaries: list[float])"
signature: "(x: tensor, /)"
op: bucketize
with: {right: True}
dtypes: real - unsigned - int8 - bfloat16
no_kernel: unsigned + int8 + bfloat16
errors: {no_kernel: TypeError}
example: ops.Bucketize([1.0, 3.0])(Tensor([1, 2, 4], ms.float32))
