api: mint.zeros_like
changes:
  - release: "2.3.0"
    summary: New function that gives zeros in the shape of a tensor. It has a kernel on Ascend only.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor, *, dtype: dtype = None)"
        kernel: full_like
        with: {value: 0}
        no_kernel: all
examples:
  - "mint.zeros_like(Tensor([1.5, 2.5]))"
