api: ops.ReduceSum
form: class
gradient: true
like: ops.reduce_sum
init: "(keep_dims: bool = False, skip_mode: bool = False)"
signature: "(x: tensor, axis: ints | tensor = (), /)"
binder: operator
example: ops.ReduceSum(keep_dims=True)(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
