api: mint.allclose
examples:
  - "mint.allclose(Tensor([1.5, -4.0]), Tensor([1.5, -4.0]))"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {like: ops.isclose, kernel: allclose}
