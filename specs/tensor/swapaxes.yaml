api: Tensor.swapaxes
overloads:
  main: {like: ops.swapaxes, signature: "(axis0: int | bool, axis1: int | bool)"}
