api: Tensor.softmax
examples:
  - "Tensor([[1.0, 1.0]]).softmax(-1)"
changes:
  - release: "2.3.0"
    summary: New.
    source: v2.3.0 mindspore/python/mindspore/common/tensor.py
    add:
      along-axis: {like: ops.softmax, signature: "(axis: int, dtype: dtype = None)"}
