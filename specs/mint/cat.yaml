api: mint.cat
examples:
  - "mint.cat([Tensor([[1, 2, 3], [4, 5, 6]]), Tensor([[1, 2, 3], [4, 5, 6]])], dim=1)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {like: ops.cat, signature: "(tensors: tuple[tensor] | list[tensor], dim: int = 0)", binder: operator}
