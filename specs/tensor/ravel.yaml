api: Tensor.ravel
examples:
  - "Tensor([[1, 2, 3], [4, 5, 6]]).ravel()"
overloads:
  main: {like: ops.ravel, signature: "()"}
