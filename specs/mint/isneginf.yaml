api: mint.isneginf
changes:
  - release: "2.5.0"
    summary: The function is new. It has no CPU kernel.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {like: ops.isneginf, no_kernel: all, errors: {dtype: RuntimeError}}
