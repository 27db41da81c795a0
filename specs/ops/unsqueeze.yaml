api: ops.unsqueeze
overloads:
  main: {like: ops.expand_dims, signature: "(input: tensor, dim: int | tensor)", binder: operator}
