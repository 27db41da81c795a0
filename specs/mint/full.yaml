api: mint.full
changes:
  - release: "2.3.0"
    summary: New function that fills a shape with one value. It has a kernel on Ascend only.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(size: tuple[int] | list[int], fill_value: number | tensor, *, dtype: dtype = None)"
        kernel: full
        no_kernel: all
examples:
  - "mint.full((2,), 1.5)"
