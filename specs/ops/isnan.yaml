api: ops.isnan
overloads:
  plain: {signature: "(x: tensor)", kernel: isnan, dtypes: real + bool - bfloat16}
changes:
  - release: "2.2.0"
    summary: The parameter `x` is now called `input`.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    portable: "isnan(x)"
    update:
      plain: {signature: "(input: tensor)"}
examples:
  - "ops.isnan(x=Tensor([nan, inf, -inf, 1.0], ms.float32))"
