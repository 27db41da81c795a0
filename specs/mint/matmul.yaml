api: mint.matmul
changes:
  - release: "2.3.0"
    summary: New.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      any-rank: {like: ops.matmul}
