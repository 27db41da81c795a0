api: mint.all
since: 2.3
like: ops.all
signature: "(input: tensor, dim: ints | tensor = None, keepdim: bool = False)"
binder: operator
example: mint.all(Tensor([[1, 0], [1, 1]], ms.bool_), 1)
