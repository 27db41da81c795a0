api: mint.swapaxes
examples:
  - "mint.swapaxes(Tensor([[1, 2, 3], [4, 5, 6]]), 0, 1)"
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {like: mint.transpose, signature: "(input: tensor, axis0: int, axis1: int)", binder: operator}
