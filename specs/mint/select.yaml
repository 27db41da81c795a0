api: mint.select
changes:
  - release: "2.4.0"
    summary: The function exists.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      position: {signature: "(input: tensor, dim: int, index: int)", binder: operator, kernel: select_position}
  - release: "2.7.0"
    summary: An index out of range raises ValueError, not IndexError.
    update:
      position: {errors: {index: ValueError}}
examples:
  - "mint.select(Tensor([[1, 2]]), Tensor(1), 0)"
  - "mint.select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1, -1)"
  - "mint.select(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 0, 2)"
