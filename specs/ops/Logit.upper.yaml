api: ops.Logit
form: class
gradient: true
like: ops.logit
init: "(eps: float = -1.0)"
binder: operator
signature: "(x: tensor, /)"
changes:
- {release: 2.8, summary: "`eps` may be a NumPy float32.", init: "(eps: float | np.float = -1.0)"}
example: ops.Logit(0.125)(Tensor([0, 0.5, 1], ms.float32))
