api: mint.acos
changes:
  - release: "2.4.0"
    summary: The function is new. It has no CPU kernel.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {like: ops.acos, no_kernel: all}
examples:
  - "mint.acos(Tensor([0.25, 0.5, 1.0], ms.float32))"
