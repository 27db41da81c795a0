api: mint.maximum
examples:
  - "mint.maximum(Tensor([1.5, -4.0]), 0)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.maximum
