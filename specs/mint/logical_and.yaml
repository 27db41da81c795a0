api: mint.logical_and
examples:
  - "mint.logical_and(Tensor([True, False]), True)"
  - "mint.logical_and(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.logical_and
