api: mint.nn.functional.hardshrink
changes:
  - release: "2.4.0"
    summary: The function is new.
    source: v2.4.0 mindspore/python/mindspore/mint/nn/functional.py
    add:
      plain: {like: ops.hardshrink}
