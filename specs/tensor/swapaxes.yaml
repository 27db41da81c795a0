api: Tensor.swapaxes
examples:
  - "Tensor([[[1, 2, 3]], [[4, 5, 6]]]).swapaxes(0, -1)"
overloads:
  main: {like: ops.swapaxes, signature: "(axis0: int | bool, axis1: int | bool)"}
