api: mint.equal
examples:
  - "mint.equal(Tensor([7, -3], ms.int32), Tensor([7, -3], ms.int32))"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {signature: "(input: tensor, other: tensor)", kernel: all_equal, no_kernel: all}
