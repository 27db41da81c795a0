api: mint.clone
changes:
  - release: "2.5.0"
    summary: New function that copies a tensor. It has a kernel on Ascend only.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(input: tensor)"
        like: Tensor.clone
examples:
  - "mint.clone(Tensor([1.5, 2.5]))"
