api: mint.reshape
examples:
  - "mint.reshape(Tensor([[1, 2, 3], [4, 5, 6]]), (3, 2))"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.reshape
