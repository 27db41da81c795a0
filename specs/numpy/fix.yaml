api: numpy.fix
about: Each element rounded towards zero.
gradient: true
overloads: {plain: {signature: "(x: tensor)", op: trunc, dtypes: real + bool, cast: {all - float16: float32}}}
changes:
- release: 2.1
  summary: "It takes complex input, and drops the imaginary part."
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
examples:
- mnp.fix(Tensor([-1.5, 0.5, 2.0], ms.float32))
- mnp.fix(Tensor([1, 2, 4], ms.int32))
