api: numpy.float_power
about: Each element raised to a power, in float32.
accuracy: 2 ulp
gradient: true
signature: "(x1: tensor, x2: tensor, dtype: dtype = None)"
op: numpy_binary
with: {function: "'ops.pow'"}
promote: none
dtype_argument: last
dtypes: all - complex
cast: {all: float32}
requires: {y: all - complex}
changes:
- release: 2.1
  summary: It takes complex input, and drops the imaginary part.
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
  requires: {y: all}
example: mnp.float_power(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
