api: mint.amin
since: 2.5
gradient: true
like: ops.reduce_min
signature: "(input: tensor, dim: ints | tensor = (), keepdim: bool = False)"
binder: operator
example: mint.amin(Tensor([[1, 5], [4, 2]], ms.float32), 1)
