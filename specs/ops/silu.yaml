api: ops.silu
about: Each element times its sigmoid.
accuracy: 5 ulp
gradient: true
overloads: {plain: {signature: "(x: tensor)", op: silu, dtypes: floats - bfloat16}}
changes:
- release: 2.3
  summary: The parameter `x` is now called `input`.
  source: core/ops/ops_def/silu_op.yaml
  portable: silu(x)
  signature: "(input: tensor)"
- release: 2.3
  summary: It takes complex input.
  source: ccsrc/plugin/device/cpu/kernel/pyboost/customize/silu.cc
  dtypes: floats + complex - bfloat16
examples:
- ops.silu(x=Tensor([-1.5, 0.5, 2.0], ms.float32))
- ops.silu(Tensor([3 - 4j], ms.complex64))
