api: ops.ReduceAll
form: class
like: ops.all
init: "(keep_dims: bool = False)"
signature: "(x: tensor, axis: ints | tensor = (), /)"
binder: operator
dtypes: bool
changes:
- {release: 2.5, after: 2.0, summary: "It takes float16, float32, float64, integers and complex numbers.", dtypes: all}
example: ops.ReduceAll()(Tensor([[1, 0], [1, 1]], ms.bool_), 1)
