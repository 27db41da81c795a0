api: mint.isclose
examples:
  - "mint.isclose(Tensor([1.5, -4.0]), Tensor([1.501, -4.0]))"
  - "mint.isclose(Tensor([1.5, -4.0]), Tensor([2.0, 3.0]), atol=1)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.isclose
