api: mint.masked_select
changes:
  - release: "2.4.0"
    summary: The function exists.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.masked_select
examples:
  - "mint.masked_select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([True, False, True]))"
