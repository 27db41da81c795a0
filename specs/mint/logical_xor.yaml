api: mint.logical_xor
examples:
  - "mint.logical_xor(Tensor([True, False]), True)"
  - "mint.logical_xor(Tensor([1.5, -4.0]), Tensor([2, 2], ms.int32))"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.logical_xor
