api: mint.less
examples:
  - "mint.less(Tensor([7, -3], ms.int32), 0)"
  - "mint.less(Tensor([100], ms.uint8), -1)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.less
