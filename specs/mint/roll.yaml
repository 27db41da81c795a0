api: mint.roll
examples:
  - "mint.roll(Tensor([1, 2, 3, 4]), 1)"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.roll
