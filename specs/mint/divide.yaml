api: mint.divide
examples:
  - "mint.divide(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.div
