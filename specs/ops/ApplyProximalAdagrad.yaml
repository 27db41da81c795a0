api: ops.ApplyProximalAdagrad
about: A step of Adagrad with an L1 and an L2 penalty, in place.
form: class
accuracy: 8 ulp + sum
init: "(use_locking: bool = False)"
signature: >-
  (var: tensor, accum: tensor, lr: tensor | float | np.float, l1: tensor | float | np.float, l2: tensor | float |
  np.float, grad: tensor, /)
op: proximal_adagrad
ignore: [use_locking]
promote: same
dtypes: float16 + float32
# The kernel writes the state, and not always these results.
unset: [1]
refuses: [rank-0, float16-variable]
example: x = Tensor([2.0]); (ops.ApplyProximalAdagrad()(x, Tensor([2.0]), 0.5, 0.5, 0.5, Tensor([3.0])), x)
