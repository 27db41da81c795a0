api: ops.amin
accuracy: equal
overloads:
  by-axis: {like: ops.amax, with: {end: least}}
examples:
  - "ops.amin(Tensor([[1, 5], [4, 2]], ms.float32), 0)"
