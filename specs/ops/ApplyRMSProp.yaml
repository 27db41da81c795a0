api: ops.ApplyRMSProp
about: A step of RMSProp, in place.
form: class
accuracy: 8 ulp + sum
init: "(use_locking: bool = False)"
signature: >-
  (var: tensor, mean_square: tensor, moment: tensor, learning_rate: tensor | float | np.float, grad: tensor, decay:
  float | np.float, momentum: float | np.float, epsilon: float | np.float, /)
op: rms_prop
with: {lr: learning_rate}
ignore: [use_locking]
promote: same
dtypes: float32
# The kernel writes the state, and not always these results.
unset: [0]
example: ops.ApplyRMSProp()(Tensor([2.0]), Tensor([2.0]), Tensor([2.0]), 0.5, Tensor([3.0]), 0.5, 0.5, 0.5)
