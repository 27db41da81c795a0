api: ops.unbind
overloads:
  main: {like: ops.unstack, signature: "(input: tensor, dim: int = 0)"}
