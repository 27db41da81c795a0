api: ops.min
accuracy: equal
gradient: true
overloads:
  by-axis: {like: ops.max, with: {end: least}}
examples:
  - "ops.min(Tensor([[1, 5], [4, 2]], ms.float32), 1)"
