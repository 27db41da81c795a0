api: numpy.expand_dims
overloads:
  main: {like: ops.expand_dims, signature: "(a: tensor, axis: ints)"}
