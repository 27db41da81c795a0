api: mint.asin
changes:
  - release: "2.4.0"
    summary: The function is new. It has no CPU kernel.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {like: ops.asin, no_kernel: all}
