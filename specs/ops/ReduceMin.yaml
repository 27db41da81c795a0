api: ops.ReduceMin
form: class
gradient: true
like: ops.reduce_min
init: "(keep_dims: bool = False)"
signature: "(x: tensor, axis: ints | tensor = (), /)"
binder: operator
example: ops.ReduceMin(True)(Tensor([[1, 5], [4, 2]], ms.float32), 1)
