api: mint.cat
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      main: {like: ops.cat, signature: "(tensors: tuple[tensor] | list[tensor], dim: int = 0)", binder: operator}
