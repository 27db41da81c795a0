api: Tensor.amin
accuracy: equal
overloads:
  by-axis:
    like: ops.amin
    signature: "(axis: ints | tensor = None, keepdims: bool = False, *, initial: number | np.int | np.float | tensor = None, where: tensor = None)"
