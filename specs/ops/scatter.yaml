api: ops.scatter
accuracy: exact
overloads:
  elements:
    like: ops.tensor_scatter_elements
    signature: "(input: tensor, axis: int, index: tensor, src: tensor)"
    kernel: scatter
changes:
  - release: "2.4.0"
    summary: The source may be a Python float.
    source: v2.4.0 mindspore/python/mindspore/ops/function/array_func.py
    update:
      elements: {signature: "(input: tensor, axis: int | tensor, index: tensor, src: tensor | float)", binder: operator}
examples:
  - "ops.scatter(Tensor([1, 2, 3], ms.float32), 0, Tensor([2]), 9.0)"
