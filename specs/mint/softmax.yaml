api: mint.softmax
examples:
  - "mint.softmax(Tensor([1.0, 1.0]), 0)"
changes:
  - release: "2.5.0"
    summary: New.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      along-dim: {like: mint.nn.functional.softmax, signature: "(input: tensor, dim: int | None, *, dtype: dtype = None)"}
