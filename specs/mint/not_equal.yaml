api: mint.not_equal
examples:
  - "mint.not_equal(Tensor([7, -3], ms.int32), 7)"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.not_equal
