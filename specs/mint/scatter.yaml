api: mint.scatter
changes:
  - release: "2.4.0"
    summary: The function exists.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      elements:
        like: ops.scatter
        signature: "(input: tensor, dim: int | tensor, index: tensor, src: tensor | number)"
        binder: operator
examples:
  - "mint.scatter(Tensor([1, 2, 3], ms.float32), 0, Tensor([2]), Tensor([9.0]))"
