api: ops.reduce_mean
gradient: true
like: ops.mean
signature: "(x: tensor, axis: ints | tensor = ())"
binder: operator
example: ops.reduce_mean(Tensor([[1, 5], [4, 2]], ms.float32), 0)
