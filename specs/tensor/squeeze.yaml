api: Tensor.squeeze
gradient: true
overloads:
  main:
    like: ops.squeeze
    signature: "(axis: ints = None)"
    with: {no_axes: none}
changes:
  - release: "2.2.0"
    summary: An empty tuple of axes now drops every axis of length 1, where it used to drop none.
    source: v2.2.0 mindspore/python/mindspore/common/tensor.py
    update:
      main: {with: {no_axes: all}}
  - release: "2.8.0"
    summary: An axis can be a NumPy int.
    binder: parser
