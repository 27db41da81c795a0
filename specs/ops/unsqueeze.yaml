api: ops.unsqueeze
gradient: true
like: ops.expand_dims
signature: "(input: tensor, dim: int | tensor)"
binder: operator
example: ops.unsqueeze(Tensor([1, 2, 3, 4]), 0)
