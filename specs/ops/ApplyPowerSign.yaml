api: ops.ApplyPowerSign
about: A step that is longer by a factor where the gradient agrees with its running mean, in place.
form: class
accuracy: 8 ulp + sum
signature: >-
  (var: tensor, m: tensor, lr: tensor | float | np.float, logbase: tensor | float | np.float, sign_decay: tensor | float
  | np.float, beta: tensor | float | np.float, grad: tensor, /)
op: power_sign
promote: same
dtypes: floats - bfloat16
# The kernel writes the state, and not always these results.
unset: [1]
refuses: [rank-0, float64-variable]
example: x = Tensor([2.0]); (ops.ApplyPowerSign()(x, Tensor([2.0]), 0.5, 0.5, 0.5, 0.5, Tensor([3.0])), x)
