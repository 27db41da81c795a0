api: ops.Adam
about: A step of Adam, in place.
form: class
accuracy: 8 ulp + sum
init: "(use_locking: bool = False, use_nesterov: bool = False)"
signature: >-
  (var: tensor, m: tensor, v: tensor, beta1_power: tensor | float | np.float, beta2_power: tensor | float | np.float,
  lr: tensor | float | np.float, beta1: tensor | float | np.float, beta2: tensor | float | np.float, epsilon: tensor |
  float | np.float, gradient: tensor, /)
op: adam
ignore: [use_locking]
promote: same
dtypes: float16 + float32
# The kernel writes the state, and not always these results.
unset: [0, 1, 2]
refuses: [float16-variable]
example: ops.Adam()(Tensor([2.0]), Tensor([2.0]), Tensor([2.0]), 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, Tensor([3.0]))
