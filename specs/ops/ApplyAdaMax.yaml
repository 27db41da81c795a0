api: ops.ApplyAdaMax
about: A step of AdaMax, in place.
form: class
accuracy: 8 ulp + sum
signature: >-
  (var: tensor, m: tensor, v: tensor, beta1_power: tensor | float | np.float, lr: tensor | float | np.float, beta1:
  tensor | float | np.float, beta2: tensor | float | np.float, epsilon: tensor | float | np.float, grad: tensor, /)
op: ada_max
promote: same
dtypes: floats - bfloat16
# The kernel writes the state, and not always these results.
unset: [1, 2]
refuses: [rank-0, float64-variable]
example: >-
  x = Tensor([2.0]); (ops.ApplyAdaMax()(x, Tensor([2.0]), Tensor([2.0]), 0.5, 0.5, 0.5, 0.5, 0.5, Tensor([3.0])), x)
