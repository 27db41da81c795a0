api: mint.matmul
examples:
  - "mint.matmul(Tensor([1.0, 2.0]), Tensor([3.0, 4.0]))"
changes:
  - release: "2.3.0"
    summary: New.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      any-rank: {like: ops.matmul}
