api: Tensor.squeeze
about: The tensor without some or all of its axes of length 1.
gradient: true
like: ops.squeeze
signature: "(axis: int | bool | tuple[int | np.int] | list[int | np.int] = None)"
with: {no_axes: none}
changes:
- release: 2.2
  summary: An empty tuple of axes now drops every axis of length 1, where it used to drop none.
  source: common/tensor.py
  signature: "(axis: ints = None)"
  with: {no_axes: all}
- {release: 2.8, summary: An axis can be a NumPy int., binder: parser}
examples:
- Tensor([[[1, 2, 3]], [[4, 5, 6]]]).squeeze(1)
- Tensor([[[1, 2, 3]], [[4, 5, 6]]]).squeeze(0)
- Tensor([[[1, 2, 3]], [[4, 5, 6]]]).squeeze(())
