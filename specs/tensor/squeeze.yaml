api: Tensor.squeeze
gradient: true
examples:
  - "Tensor([[[1, 2, 3]], [[4, 5, 6]]]).squeeze(1)"
  - "Tensor([[[1, 2, 3]], [[4, 5, 6]]]).squeeze(0)"
  - "Tensor([[[1, 2, 3]], [[4, 5, 6]]]).squeeze(())"
overloads:
  main:
    like: ops.squeeze
    signature: "(axis: int | bool | tuple[int | np.int] | list[int | np.int] = None)"
    with: {no_axes: none}
changes:
  - release: "2.2.0"
    summary: An empty tuple of axes now drops every axis of length 1, where it used to drop none.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {signature: "(axis: ints = None)", with: {no_axes: all}}
  - release: "2.8.0"
    summary: An axis can be a NumPy int.
    binder: parser
