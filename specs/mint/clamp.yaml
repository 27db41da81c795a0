api: mint.clamp
changes:
  - release: "2.3.0"
    summary: The function is new.
    source: v2.3.0 mindspore/python/mindspore/mint/__init__.py
    alias: ops.clamp

  - release: "2.8.0"
    summary: The overload parser picks the operator, so a bound of rank 0 may go with a number.
    add:
      parsed: {like: Tensor.clamp/numbers, signature: "(input: tensor, min: number = None, max: number = None)"}
    remove: [numbers]
examples:
  - "mint.clamp(Tensor([1.0, 5.0]), Tensor(2.0), 3.0)"
  - "mint.clamp(Tensor([-1.5, 0.5, 2.0], ms.float32), Tensor(0.0), 1)"
