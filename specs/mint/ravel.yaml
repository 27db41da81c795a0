api: mint.ravel
examples:
  - "mint.ravel(Tensor([[1, 2, 3], [4, 5, 6]]))"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.ravel
