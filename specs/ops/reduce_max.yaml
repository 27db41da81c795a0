api: ops.reduce_max
accuracy: equal
gradient: true
like: ops.amax
signature: "(x: tensor, axis: ints | tensor = ())"
binder: operator
example: ops.reduce_max(Tensor([[1, 5], [4, 2]], ms.float32), 0)
