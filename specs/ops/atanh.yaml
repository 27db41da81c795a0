api: ops.atanh
overloads:
  plain: {like: Tensor.atanh, signature: "(x: tensor)"}
changes:
  - release: "2.2.0"
    summary: The parameter `x` is now called `input`.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    portable: "atanh(x)"
    update:
      plain: {signature: "(input: tensor)"}
examples:
  - "ops.atanh(x=Tensor([0.25, 0.5, 1.0], ms.float32))"
