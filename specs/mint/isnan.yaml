api: mint.isnan
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      plain: {like: Tensor.isnan, signature: "(tensor: tensor | number)"}
examples:
  - "mint.isnan(tensor=Tensor([nan, inf, -inf, 1.0], ms.float32))"
