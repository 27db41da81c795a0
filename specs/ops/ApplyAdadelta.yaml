api: ops.ApplyAdadelta
about: A step of Adadelta, in place.
form: class
accuracy: 8 ulp + sum
signature: >-
  (var: tensor, accum: tensor, accum_update: tensor, lr: tensor | float | np.float, rho: tensor | float | np.float,
  epsilon: tensor | float | np.float, grad: tensor, /)
op: adadelta
promote: same
dtypes: floats - bfloat16
# The kernel writes the state, and not always these results.
unset: [1, 2]
refuses: [float16-variable, float64-variable]
example: x = Tensor([2.0]); (ops.ApplyAdadelta()(x, Tensor([2.0]), Tensor([2.0]), 0.5, 0.5, 0.5, Tensor([3.0])), x)
