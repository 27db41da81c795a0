api: ops.AdamWeightDecay
about: A step of Adam with a decay of the variable, and no correction of the means, in place.
form: class
accuracy: 8 ulp + sum
init: "(use_locking: bool = False)"
signature: >-
  (var: tensor, m: tensor, v: tensor, lr: tensor | float | np.float, beta1: tensor | float | np.float, beta2: tensor |
  float | np.float, epsilon: tensor | float | np.float, decay: tensor | float | np.float, gradient: tensor, /)
op: decaying_adam
ignore: [use_locking]
promote: same
dtypes: float16 + float32
# The kernel writes the state, and not always these results.
unset: [0, 1, 2]
requires: {lr: float32, beta1: float32, beta2: float32, epsilon: float32, decay: float32}
changes:
- release: 2.3
  summary: A setting can no longer be a NumPy float32.
  source: core/ops/ops_def/adam_weight_decay_op.yaml
  signature: >-
    (var: tensor, m: tensor, v: tensor, lr: tensor | float, beta1: tensor | float, beta2: tensor | float, epsilon: tensor
    | float, decay: tensor | float, gradient: tensor, /)
example: ops.AdamWeightDecay()(Tensor([2.0]), Tensor([2.0]), Tensor([2.0]), 0.5, 0.5, 0.5, 0.5, 0.5, Tensor([3.0]))
