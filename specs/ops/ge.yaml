api: ops.ge
examples:
  - "ops.ge(Tensor([7, -3], ms.int32), 7)"
overloads:
  plain: {like: ops.greater_equal, signature: "(x: tensor | number, y: tensor | number)", binder: operator}
changes:
  - release: "2.2.0"
    summary: The parameters `x` and `y` are now `input` and `other`.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    portable: "ge(x, y)"
    update:
      plain: {signature: "(input: tensor | number, other: tensor | number)", binder: operator}
