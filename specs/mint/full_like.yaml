api: mint.full_like
changes:
  - release: "2.5.0"
    summary: New function that fills the shape of a tensor with one value. It has a kernel on Ascend only.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor, fill_value: number, *, dtype: dtype = None)"
        kernel: full_like
        no_kernel: all
examples:
  - "mint.full_like(Tensor([1.5, 2.5]), 3)"
