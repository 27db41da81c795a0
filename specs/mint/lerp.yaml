api: mint.lerp
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {like: ops.lerp, binder: operator}

  - release: "2.7.0"
    summary: An int weight raises RuntimeError, not TypeError.
    update:
      plain: {signature: "(input: tensor, end: tensor, weight: tensor | float | int)"}
