api: mint.masked_select
changes:
  - release: "2.4.0"
    summary: The function exists.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.masked_select
