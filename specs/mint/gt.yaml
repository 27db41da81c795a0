api: mint.gt
examples:
  - "mint.gt(Tensor([7, -3], ms.int32), 7)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.gt
