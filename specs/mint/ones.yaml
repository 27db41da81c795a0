api: mint.ones
changes:
  - release: "2.3.0"
    summary: New function that is ops.ones with a keyword-only dtype.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main:
        signature: "(size: ints | tensor, *, dtype: dtype = None)"
        like: ops.ones

  - release: "2.8.0"
    summary: NumPy ints in the shape are accepted.
    update:
      main: {signature: "(size: ints | tuple[int | np.int] | tensor, *, dtype: dtype = None)"}
