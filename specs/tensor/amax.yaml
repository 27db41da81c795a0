api: Tensor.amax
accuracy: equal
overloads:
  by-axis:
    like: ops.amax
    signature: "(axis: ints | tensor = None, keepdims: bool = False, *, initial: number | np.int | np.float | tensor = None, where: tensor = None)"
    binder: operator
examples:
  - "Tensor([[1, 5], [4, 2]], ms.float32).amax(0, initial=4.5)"
