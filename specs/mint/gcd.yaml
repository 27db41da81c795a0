api: mint.gcd
examples:
  - "mint.gcd(Tensor([7, -3], ms.int32), Tensor([14, 9], ms.int32))"
changes:
  - release: "2.5.0"
    summary: The function is new.
    source: v2.5.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.gcd
