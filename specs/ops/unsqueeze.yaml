api: ops.unsqueeze
examples:
  - "ops.unsqueeze(Tensor([1, 2, 3, 4]), 0)"
overloads:
  main: {like: ops.expand_dims, signature: "(input: tensor, dim: int | tensor)", binder: operator}
