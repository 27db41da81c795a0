api: ops.GLU
about: The first half of an axis, times the sigmoid of the second.
form: class
accuracy: 4 ulp + sum
gradient: true
init: "(axis: int = -1)"
signature: "(x: tensor, /)"
op: glu
dtypes: floats - bfloat16
no_kernel: bfloat16
errors: {no_kernel: TypeError}
binder: primitive
example: ops.GLU()(Tensor([[-2, 1], [4, 3]], ms.float32))
