api: Tensor.expand_dims
examples:
  - "Tensor([1, 2, 3, 4]).expand_dims(-1)"
overloads:
  main: {like: ops.expand_dims, signature: "(axis: int)"}
