api: ops.reduce_min
accuracy: equal
gradient: true
like: ops.amin
signature: "(x: tensor, axis: ints | tensor = ())"
binder: operator
example: ops.reduce_min(Tensor([[1, 5], [4, 2]], ms.float32), 0)
