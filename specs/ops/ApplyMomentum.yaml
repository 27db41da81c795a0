api: ops.ApplyMomentum
about: A step of descent with momentum, in place.
form: class
accuracy: 8 ulp + sum
init: "(use_nesterov: bool = False, use_locking: bool = False, gradient_scale: float = 1.0)"
signature: >-
  (variable: tensor, accumulation: tensor, learning_rate: tensor | float | np.float, gradient: tensor, momentum: tensor
  | float | np.float, /)
op: momentum
with: {lr: learning_rate}
ignore: [use_locking, gradient_scale]
promote: same
dtypes: all - bool - bfloat16
example: x = Tensor([2.0]); (ops.ApplyMomentum()(x, Tensor([2.0]), 0.5, Tensor([3.0]), 0.5), x)
