api: ops.ApplyAdagrad
about: A step of Adagrad, in place.
form: class
accuracy: 8 ulp + sum
init: "(update_slots: bool = True)"
signature: "(var: tensor, accum: tensor, lr: tensor | float | np.float, grad: tensor, /)"
op: adagrad
promote: same
dtypes: floats + complex - bfloat16
refuses:
- {when: {dtype: complex}, fault: undefined, why: the documentation defines its square root for floats alone}
example: >-
  g = Tensor([3], ms.float32); s = Tensor(0.5, ms.float32); ops.ApplyAdagrad()(Tensor([2], ms.float32), Tensor([2],
  ms.float32), s, g)
