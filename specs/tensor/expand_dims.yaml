api: Tensor.expand_dims
gradient: true
like: ops.expand_dims
signature: "(axis: int)"
example: Tensor([1, 2, 3, 4]).expand_dims(-1)
