api: ops.CheckNumerics
about: The tensor as it is, or an error if it holds a NaN or an infinity.
form: class
gradient: true
signature: "(x: tensor, /)"
op: check_finite
dtypes: floats - bfloat16
example: ops.CheckNumerics()(Tensor([1, 2, 4], ms.float32))
