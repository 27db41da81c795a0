api: mint.zeros
changes:
  - release: "2.3.0"
    summary: New function that is ops.zeros with a keyword-only dtype.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(size: ints | tensor, *, dtype: dtype = None)"
        binder: operator
        like: ops.zeros

  - release: "2.7.1"
    summary: A length in the shape may be a tensor.
    update:
      main: {signature: "(size: ints | tuple[int | tensor] | list[int | tensor] | tensor, *, dtype: dtype = None)"}
examples:
  - "mint.zeros((Tensor(2), 1))"
  - "mint.zeros(2, dtype=ms.int32)"
