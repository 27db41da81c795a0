api: mint.permute
examples:
  - "mint.permute(Tensor([[1, 2, 3], [4, 5, 6]]), (1, 0))"
  - "mint.permute(Tensor([[1, 2, 3], [4, 5, 6]]), [1, 0])"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {like: ops.transpose, signature: "(input: tensor, dims: tuple[int])", binder: operator, with: {axes: dims}}
  - release: "2.7.1"
    summary: A list is accepted.
    update:
      main: {signature: "(input: tensor, dims: tuple[int] | list[int])"}
  - release: "2.8.0"
    summary: A list is refused again.
    update:
      main: {signature: "(input: tensor, dims: tuple[int])"}
