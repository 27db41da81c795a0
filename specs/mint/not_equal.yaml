api: mint.not_equal
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.not_equal
