api: mint.eye
changes:
  - release: "2.3.0"
    summary: New name for ops.eye.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.eye
examples:
  - "mint.eye(2)"
