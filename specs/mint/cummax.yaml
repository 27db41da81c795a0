api: mint.cummax
since: 2.4
gradient: true
like: ops.cummax
signature: "(input: tensor, dim: int)"
binder: operator
example: mint.cummax(Tensor([[1, 5], [4, 2]], ms.float32), 1)
