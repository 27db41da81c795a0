api: ops.ApplyProximalGradientDescent
about: A step of gradient descent with L1 and L2 shrinkage, in place.
form: class
accuracy: 8 ulp + sum
signature: >-
  (var: tensor, alpha: tensor | float | np.float, l1: tensor | float | np.float, l2: tensor | float | np.float, delta:
  tensor, /)
op: proximal_descent
promote: same
dtypes: floats - bfloat16
refuses:
- {when: {rank: 0}, fault: rank, raises: RuntimeError, why: the kernel needs an axis}
- {when: {dtype: float64}, fault: undefined, why: the kernel is given a float32 copy of the variable}
example: >-
  g = Tensor([3], ms.float32); s = Tensor(0.5, ms.float32); ops.ApplyProximalGradientDescent()(Tensor([2],
  ms.float32), s, s, s, g)
