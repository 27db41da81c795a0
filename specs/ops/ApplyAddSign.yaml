api: ops.ApplyAddSign
about: A step that is longer by a sum where the gradient agrees with its running mean, in place.
form: class
accuracy: 8 ulp + sum
signature: >-
  (var: tensor, m: tensor, lr: tensor | float | np.float, alpha: tensor | float | np.float, sign_decay: tensor | float
  | np.float, beta: tensor | float | np.float, grad: tensor, /)
op: add_sign
promote: same
dtypes: floats - bfloat16
example: >-
  g = Tensor([3], ms.float32); s = Tensor(0.5, ms.float32); ops.ApplyAddSign()(Tensor([2], ms.float32), Tensor([2],
  ms.float32), s, s, s, s, g)
