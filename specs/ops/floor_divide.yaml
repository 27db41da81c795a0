api: ops.floor_divide
examples:
  - "ops.floor_divide(Tensor([7, -3], ms.int32), Tensor([2, 2], ms.int32))"
  - "ops.floor_divide(Tensor([7, -3], ms.int32), 2)"
changes:
  - release: "2.2.0"
    summary: The function is new.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    add:
      plain: {like: ops.floor_div, signature: "(input: tensor | number, other: tensor | number)", binder: operator}
