api: mint.std
accuracy: 4 ulp + sum
changes:
  - release: "2.5.0"
    summary: The function exists.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    add:
      by-dim:
        like: mint.var
        with: {statistic: deviation}
examples:
  - "mint.std(Tensor([[1, 5], [4, 2]], ms.float32))"
