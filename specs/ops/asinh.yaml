api: ops.asinh
accuracy: 3 ulp
overloads:
  plain: {signature: "(x: tensor)", kernel: asinh, dtypes: floats + complex - bfloat16}
changes:
  - release: "2.2.0"
    summary: The parameter `x` is now called `input`.
    source: v2.2.0 mindspore/python/mindspore/ops/function/math_func.py
    portable: "asinh(x)"
    update:
      plain: {signature: "(input: tensor)"}
examples:
  - "ops.asinh(x=Tensor([-1.5, 0.5, 2.0], ms.float32))"
