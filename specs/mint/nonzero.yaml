api: mint.nonzero
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.nonzero
examples:
  - "mint.nonzero(Tensor([True, False, True]), as_tuple=True)"
