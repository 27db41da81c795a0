api: ops.ApplyGradientDescent
about: Moves a variable against its gradient, in place.
form: class
accuracy: 8 ulp + sum
signature: "(var: tensor, alpha: tensor | float | np.float, delta: tensor, /)"
op: gradient_descent
promote: same
dtypes: all - bool - int32 - bfloat16
no_kernel: int32
errors: {no_kernel: TypeError}
example: >-
  g = Tensor([3], ms.float32); s = Tensor(0.5, ms.float32); ops.ApplyGradientDescent()(Tensor([2], ms.float32), s, g)
