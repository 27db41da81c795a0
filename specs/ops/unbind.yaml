api: ops.unbind
gradient: true
like: ops.unstack
signature: "(input: tensor, dim: int = 0)"
example: ops.unbind(Tensor([[1, 2, 3], [4, 5, 6]]))
