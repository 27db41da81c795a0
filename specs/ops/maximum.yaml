api: ops.maximum
accuracy: equal
examples:
  - "ops.maximum(Tensor([1.5, -4.0]), 0)"
  - "ops.maximum(x=Tensor([1.5, -4.0]), y=0)"
overloads:
  plain:
    like: ops.add
    signature: "(x: tensor | number, y: tensor | number)"
    binder: operator
    kernel: maximum
    dtypes: real + bool - uint16 - bfloat16
changes:
  - release: "2.2.0"
    summary: The parameters `x` and `y` are now `input` and `other`.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    portable: "maximum(x, y)"
    update:
      plain: {signature: "(input: tensor | number, other: tensor | number)", binder: operator}
