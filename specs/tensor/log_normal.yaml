api: Tensor.log_normal
about: A tensor like this one, of the exponentials of normal draws.
since: 2.1
source: common/tensor.py
accuracy: random
signature: "(mean: float = 1.0, std: float = 2.0)"
op: random_reals
with: {family: log_normal, x: self, shift: mean, spread: std}
dtypes: floats - bfloat16
example: Tensor([1, 2], ms.float32).log_normal()
