api: ops.ApplyProximalGradientDescent
about: A step of descent with an L1 and an L2 penalty, in place.
form: class
accuracy: 8 ulp + sum
signature: >-
  (var: tensor, alpha: tensor | float | np.float, l1: tensor | float | np.float, l2: tensor | float | np.float, delta:
  tensor, /)
op: proximal_descent
with: {lr: alpha}
promote: same
dtypes: floats - bfloat16
refuses: [rank-0, float64-variable]
example: x = Tensor([2.0]); (ops.ApplyProximalGradientDescent()(x, 0.5, 0.5, 0.5, Tensor([3.0])), x)
