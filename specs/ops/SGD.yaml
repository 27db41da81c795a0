api: ops.SGD
about: A step of descent with momentum, dampening and weight decay, in place.
form: class
accuracy: 8 ulp + sum
init: "(dampening: any = 0.0, weight_decay: any = 0.0, nesterov: bool = False)"
signature: >-
  (parameters: tensor, gradient: tensor, learning_rate: tensor, accum: tensor, momentum: tensor, stat: tensor, /)
op: sgd
promote: same
dtypes: float16 + float32
example: >-
  g = Tensor([3], ms.float32); s = Tensor(0.5, ms.float32); ops.SGD()(Tensor([2], ms.float32), g, s, Tensor([2],
  ms.float32), s, Tensor([2], ms.float32))
