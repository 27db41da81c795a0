api: mint.sigmoid
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {like: ops.sigmoid}
