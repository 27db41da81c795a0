api: ops.Squeeze
form: class
gradient: true
like: ops.squeeze
init: "(axis: int | tuple[int] = ())"
signature: "(input: tensor, /)"
changes:
- {release: 2.7.1, summary: The axes can be a list., init: "(axis: ints = ())"}
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator, refuses: [{when: {args: {axes: {is: np.int | tensor}}}, fault: binding, why: a lone axis is a Python int}]}
example: ops.Squeeze(0)(Tensor([[[1, 2], [3, 4]]], ms.float32))
