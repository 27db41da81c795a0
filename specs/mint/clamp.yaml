api: mint.clamp
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.clamp

  - release: "2.8.0"
    summary: One bound may be a number and the other a tensor of rank 0.
    add:
      mixed:
        like: Tensor.clamp/mixed
        signature: "(input: tensor, min: number | tensor = None, max: number | tensor = None)"
examples:
  - "mint.clamp(Tensor([1.0, 5.0]), Tensor(2.0), 3.0)"
  - "mint.clamp(Tensor([-1.5, 0.5, 2.0], ms.float32), Tensor(0.0), 1)"
