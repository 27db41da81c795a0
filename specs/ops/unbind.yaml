api: ops.unbind
examples:
  - "ops.unbind(Tensor([[1, 2, 3], [4, 5, 6]]))"
overloads:
  main: {like: ops.unstack, signature: "(input: tensor, dim: int = 0)"}
