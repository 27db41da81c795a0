api: ops.LogNormalReverse
about: A tensor like the input, of the exponentials of normal draws.
form: class
accuracy: random
init: "(mean: float = 1.0, std: float = 2.0)"
signature: "(input: tensor, /)"
op: random_reals
with: {family: log_normal, x: input, shift: mean, spread: std}
dtypes: floats - bfloat16
example: ops.LogNormalReverse()(Tensor([1, 2], ms.float32))
