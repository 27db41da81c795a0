api: ops.logit
about: The logarithm of the odds of each element, which is first held at least `eps` away from 0 and 1.
accuracy: 4 ulp + sum
gradient: true
signature: "(input: tensor, eps: float = None)"
op: logit
binder: operator
dtypes: floats - bfloat16
changes:
- release: 2.8
  summary: "`eps` may be a NumPy float32."
  signature: "(input: tensor, eps: float | np.float = None)"
example: ops.logit(Tensor([0, 0.5, 1], ms.float32), 0.125)
