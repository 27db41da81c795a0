api: ops.ApplyFtrl
about: A step of follow-the-regularised-leader, in place.
form: class
accuracy: 8 ulp + sum
init: "(use_locking: bool = False)"
signature: >-
  (var: tensor, accum: tensor, linear: tensor, grad: tensor, lr: tensor | float | np.float, l1: tensor | float |
  np.float, l2: tensor | float | np.float, lr_power: tensor | float | np.float, /)
op: ftrl
ignore: [use_locking]
promote: same
dtypes: all - bool - bfloat16
refuses: [rank-0, inexact-steps-of-other-dtypes]
example: x = Tensor([2.0]); (ops.ApplyFtrl()(x, Tensor([2.0]), Tensor([2.0]), Tensor([3.0]), 0.5, 0.5, 0.5, -0.5), x)
