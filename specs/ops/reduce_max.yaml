api: ops.reduce_max
accuracy: equal
overloads:
  by-axis: {like: ops.amax, signature: "(x: tensor, axis: ints | tensor = ())", binder: operator}
examples:
  - "ops.reduce_max(Tensor([[1, 5], [4, 2]], ms.float32), 0)"
