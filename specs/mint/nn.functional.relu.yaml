api: mint.nn.functional.relu
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/nn/functional.py
    add:
      plain: {like: ops.relu}
