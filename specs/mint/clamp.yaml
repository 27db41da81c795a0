api: mint.clamp
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.clamp

  - release: "2.8.0"
    summary: A tensor of rank 0 counts as a number.
    binder: parser
examples:
  - "mint.clamp(Tensor([-1.5, 0.5, 2.0], ms.float32), Tensor(0.0), 1)"
