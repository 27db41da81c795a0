api: mint.cat
since: 2.3
gradient: true
like: ops.cat
signature: "(tensors: tuple[tensor] | list[tensor], dim: int = 0)"
binder: operator
example: mint.cat([Tensor([[1, 2, 3], [4, 5, 6]]), Tensor([[1, 2, 3], [4, 5, 6]])], dim=1)
