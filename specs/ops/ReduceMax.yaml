api: ops.ReduceMax
form: class
gradient: true
like: ops.reduce_max
init: "(keep_dims: bool = False)"
signature: "(x: tensor, axis: ints | tensor = (), /)"
binder: operator
example: ops.ReduceMax(True)(Tensor([[1, 5], [4, 2]], ms.float32), 1)
