api: mint.unique
changes:
  - release: "2.3.0"
    summary: The function exists, with no CPU kernel.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      sorted:
        signature: >-
          (input: tensor, sorted: bool = True, return_inverse: bool = False, return_counts: bool = False,
          dim: int = None)
        kernel: unique_sorted
        accuracy: equal
        no_kernel: all
examples:
  - "mint.unique(Tensor([3, 1, 3]), return_counts=True)"
