api: mint.sum
accuracy: 1 ulp + sum
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        like: ops.sum
examples:
  - "mint.sum(Tensor([[1, 5], [4, 2]], ms.int32), 0)"
