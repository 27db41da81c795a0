api: ops.ApplyMomentum
about: A step of descent with momentum, in place. The CPU heeds none of the options.
form: class
accuracy: 8 ulp + sum
init: "(use_nesterov: bool = False, use_locking: bool = False, gradient_scale: float = 1.0)"
signature: >-
  (variable: tensor, accumulation: tensor, learning_rate: tensor | float | np.float, gradient: tensor, momentum:
  tensor | float | np.float, /)
op: momentum
ignore:
- use_nesterov
- gradient_scale
- use_locking
promote: same
dtypes: all - bool - bfloat16
example: >-
  g = Tensor([3], ms.float32); s = Tensor(0.5, ms.float32); ops.ApplyMomentum()(Tensor([2], ms.float32), Tensor([2],
  ms.float32), s, g, s)
