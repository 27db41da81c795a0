api: Tensor.amin
accuracy: equal
overloads:
  by-axis:
    like: ops.amin
    signature: "(axis: ints | tensor = None, keepdims: bool = False, *, initial: number | np.int | np.float | tensor = None, where: tensor = None)"
    binder: operator
examples:
  - "Tensor([[1, 5], [4, 2]], ms.float32).amin(0)"
