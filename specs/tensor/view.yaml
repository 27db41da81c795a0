api: Tensor.view
gradient: true
like: ops.reshape
signature: "(*shape: int | tuple[int])"
binder: operator
changes:
- release: 2.7.1
  summary: The shape can be a list or a tensor, or be passed as `shape=`.
  update: {main: {signature: "(*shape: int | tuple[int | tensor] | list[int | tensor] | tensor)", binder: parser}}
- release: 2.8
  summary: A dtype reads the same bytes as that type. The reference gives a copy, where the release gives a view.
  add: {by-dtype: {signature: "(dtype: dtype)", binder: parser, op: reinterpret, backward: zero}}
- release: 2.8
  when: graph
  summary: Compiled code has no CPU kernel for a dtype.
  update: {by-dtype: {no_kernel: all}}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]]).view(3, -1)
- Tensor([[1, 2, 3], [4, 5, 6]]).view([3, 2])
- Tensor([1.0]).view(ms.int32)
