api: mint.broadcast_to
examples:
  - "mint.broadcast_to(Tensor([1, 2, 3, 4]), (2, 4))"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.broadcast_to
