api: mint.ones
changes:
  - release: "2.3.0"
    summary: New function that is ops.ones with a keyword-only dtype.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(size: ints | tensor, *, dtype: dtype = None)"
        binder: operator
        like: ops.ones

  - release: "2.7.1"
    summary: A length in the shape may be a tensor.
    update:
      main: {signature: "(size: ints | tuple[int | tensor] | list[int | tensor] | tensor, *, dtype: dtype = None)"}
examples:
  - "mint.ones((Tensor(2), 1))"
  - "mint.ones(2, dtype=ms.int32)"
