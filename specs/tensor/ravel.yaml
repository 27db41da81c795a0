api: Tensor.ravel
overloads:
  main: {like: ops.ravel, signature: "()"}
