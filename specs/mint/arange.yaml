api: mint.arange
changes:
  - release: "2.3.0"
    summary: New function that gives evenly spaced values. It has a kernel on Ascend only.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(start: number = 0, end: number = None, step: number = 1, *, dtype: dtype = None)"
        kernel: arange
        no_kernel: all
examples:
  - "mint.arange(3)"
