api: mint.logical_xor
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.logical_xor
