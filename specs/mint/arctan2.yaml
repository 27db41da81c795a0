api: mint.arctan2
examples:
  - "mint.arctan2(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]))"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: mint.atan2
