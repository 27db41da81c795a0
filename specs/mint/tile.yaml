api: mint.tile
examples:
  - "mint.tile(Tensor([1, 2, 3, 4]), (2,))"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.tile
