api: ops.ReduceMean
form: class
gradient: true
like: ops.mean
init: "(keep_dims: bool = False)"
signature: "(x: tensor, axis: ints | tensor = (), /)"
binder: operator
example: ops.ReduceMean(True)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
