api: mint.sub
examples:
  - "mint.sub(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32), alpha=2)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      unscaled: {like: mint.add, kernel: subtract}
      scaled: {like: mint.add/scaled, with: {sign: minus}}
