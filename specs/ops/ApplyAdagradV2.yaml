api: ops.ApplyAdagradV2
about: A step of Adagrad with an epsilon in the divisor, in place.
form: class
accuracy: 8 ulp + sum
init: "(epsilon: float, update_slots: bool = True)"
signature: "(var: tensor, accum: tensor, lr: tensor | float | np.float, grad: tensor, /)"
op: guarded_adagrad
promote: same
dtypes: floats - bfloat16
# The kernel writes the state, and not always these results.
unset: [1]
refuses: [float16-variable, float64-variable]
example: x = Tensor([2.0]); (ops.ApplyAdagradV2(0.5)(x, Tensor([2.0]), 0.5, Tensor([3.0])), x)
