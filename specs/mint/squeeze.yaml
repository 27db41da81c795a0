api: mint.squeeze
examples:
  - "mint.squeeze(Tensor([[[1, 2, 3]], [[4, 5, 6]]]), 1)"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {like: ops.squeeze, signature: "(input: tensor, dim: int | tuple[int])", binder: operator}
  - release: "2.7.1"
    summary: The axes can be a list.
    update:
      main: {signature: "(input: tensor, dim: ints)"}
