api: mint.chunk
examples:
  - "mint.chunk(Tensor([1, 2, 3, 4]), 3)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {signature: "(input: tensor, chunks: int, dim: int = 0)", binder: operator, kernel: chunk}
  - release: "2.7.0"
    after: "2.5.0"
    summary: An axis of length 0 gives as many empty pieces as were asked for, where it used to give one.
    update:
      main: {with: {empty_axis: as_asked}}
