api: ops.silu
accuracy: 5 ulp
overloads:
  plain: {signature: "(x: tensor)", kernel: silu, dtypes: floats - bfloat16}
changes:
  - release: "2.3.0"
    summary: The parameter `x` is now called `input`.
    source: v2.3.0 mindspore/core/ops/ops_def/silu_op.yaml
    portable: "silu(x)"
    update:
      plain: {signature: "(input: tensor)"}

  - release: "2.3.0"
    summary: It takes complex input.
    source: v2.3.0 mindspore/ccsrc/plugin/device/cpu/kernel/pyboost/customize/silu.cc
    update:
      plain: {dtypes: floats + complex - bfloat16}
examples:
  - "ops.silu(x=Tensor([-1.5, 0.5, 2.0], ms.float32))"
  - "ops.silu(Tensor([3 - 4j], ms.complex64))"
