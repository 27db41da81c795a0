api: mint.meshgrid
examples:
  - "mint.meshgrid(Tensor([1, 2]), Tensor([3, 4, 5]))"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {like: ops.meshgrid, signature: "(*tensors: tensor, indexing: str | None = 'ij')"}
  - release: "2.8.0"
    summary: The tensors can be in one tuple or list.
    update:
      main: {signature: "(*tensors: tensor | tuple[tensor] | list[tensor], indexing: str = None)"}
