api: ops.ravel
examples:
  - "ops.ravel(Tensor([[1, 2, 3], [4, 5, 6]]))"
overloads:
  main: {like: ops.reshape, signature: "(input: tensor)", with: {shape: "(-1,)"}}
