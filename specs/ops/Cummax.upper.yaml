api: ops.Cummax
form: class
gradient: true
like: ops.cummax
init: "(axis: int)"
signature: "(x: tensor, /)"
binder: python
changes:
- {release: 2.8, summary: The axis may be a NumPy integer., update: {main: {binder: operator}}}
example: ops.Cummax(1)(Tensor([[1, 5], [4, 2]], ms.float32))
