api: mint.le
examples:
  - "mint.le(Tensor([7, -3], ms.int32), 7)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.le
