api: ops.reduce_min
accuracy: equal
overloads:
  by-axis: {like: ops.amin, signature: "(x: tensor, axis: ints | tensor = ())", binder: operator}
examples:
  - "ops.reduce_min(Tensor([[1, 5], [4, 2]], ms.float32), 0)"
