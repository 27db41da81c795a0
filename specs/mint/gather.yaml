api: mint.gather
changes:
  - release: "2.3.0"
    summary: The function exists.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      elements: {like: ops.gather_elements}
examples:
  - "mint.gather(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, Tensor([[2], [0]]))"
