api: mint.ge
changes:
  - release: "2.6.0"
    summary: The function is new.
    source: v2.6.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.greater_equal
