api: numpy.ceil
about: Each element rounded up.
gradient: true
overload: plain
op: ceil
signature: "(x: tensor | number | list | tuple, dtype: dtype = None)"
dtypes: real + bool
cast: {all: float32}
literal_ints: int32
dtype_argument: last
changes:
- release: 2.1
  summary: "It takes complex input, and drops the imaginary part."
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
examples:
- mnp.ceil(Tensor([0.5], ms.float64))
- mnp.ceil(Tensor([3 - 4j], ms.complex64))
