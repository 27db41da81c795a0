api: ops.ApplyAdamWithAmsgradV2
about: A step of AMSGrad, in place.
since: 2.1
source: ops/operations/nn_ops.py
form: class
accuracy: 8 ulp + sum
init: "(use_locking: bool = False)"
signature: >-
  (var: tensor, m: tensor, v: tensor, vhat: tensor, beta1_power: tensor | float | np.float, beta2_power: tensor | float
  | np.float, lr: tensor | float | np.float, beta1: tensor | float | np.float, beta2: tensor | float | np.float,
  epsilon: tensor | float | np.float, grad: tensor, /)
op: amsgrad
ignore: [use_locking]
promote: same
dtypes: floats - bfloat16
# The kernel writes the state, and not always these results.
unset: [1, 2, 3]
refuses: [rank-0]
example: >-
  x = Tensor([2.0]); (ops.ApplyAdamWithAmsgradV2()(x, Tensor([2.0]), Tensor([2.0]), Tensor([2.0]), 0.5, 0.5, 0.5, 0.5,
  0.5, 0.5, Tensor([3.0])), x)
