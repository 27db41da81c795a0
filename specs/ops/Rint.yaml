api: ops.Rint
about: Each element rounded to the nearest whole number, with halves going to the even one.
form: class
gradient: true
signature: "(x: tensor, /)"
op: round
dtypes: floats - bfloat16
backward: raises
example: ops.Rint()(Tensor([0.5, 1.5, 2.75], ms.float32))
