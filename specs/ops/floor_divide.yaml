api: ops.floor_divide
changes:
  - release: "2.2.0"
    summary: The function is new.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    add:
      plain: {like: ops.floor_div, signature: "(input: tensor | number, other: tensor | number)", binder: operator}
