api: mint.unsqueeze
examples:
  - "mint.unsqueeze(Tensor([1, 2, 3, 4]), 0)"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.unsqueeze
