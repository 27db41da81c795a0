api: mint.softmax
examples:
  - "mint.softmax(Tensor([1.0, 1.0]), 0)"
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    add:
      along-dim: {like: mint.nn.functional.softmax}

  - release: "2.4.0"
    summary: Only `mint.nn.functional` has it.
    source: v2.4.0 mindspore/python/mindspore/mint/__init__.py
    remove: [along-dim]

  - release: "2.5.0"
    summary: New.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      along-dim: {like: mint.nn.functional.softmax, signature: "(input: tensor, dim: int | None, *, dtype: dtype = None)"}
