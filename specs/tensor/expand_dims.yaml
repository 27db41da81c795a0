api: Tensor.expand_dims
overloads:
  main: {like: ops.expand_dims, signature: "(axis: int)"}
