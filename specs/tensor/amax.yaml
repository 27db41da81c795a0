api: Tensor.amax
accuracy: equal
gradient: true
mirrors: ops.amax
changes:
- release: 2.0
  when: graph
  summary: Compiled code calls the flag `keep_dims`, and takes no `initial` or `where`.
  signature: "(axis: ints | tensor = None, keep_dims: bool = False)"
example: Tensor([[1, 5], [4, 2]], ms.float32).amax(0, initial=4.5)
