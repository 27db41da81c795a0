api: mint.swapaxes
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {like: mint.transpose, signature: "(input: tensor, axis0: int, axis1: int)", binder: operator}
