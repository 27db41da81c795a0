api: ops.eq
examples:
  - "ops.eq(Tensor([7, -3], ms.int32), 7)"
  - "ops.eq(Tensor([7, 3], ms.uint16), 7)"
changes:
  - release: "2.2.0"
    summary: The function is new.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    alias: ops.equal
