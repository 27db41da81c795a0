api: numpy.corrcoef
about: The correlation coefficients of some variables, in float32.
accuracy: 8 ulp + sum
gradient: true
signature: >-
  (x: tensor | number | tuple | list, y: tensor | number | tuple | list = None, rowvar: bool = True, dtype: dtype | str
  | type | np.dtype = None)
op: numpy_corrcoef
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
dtypes: all - complex
cast: {all: float32}
requires: {y: all - complex}
changes:
- release: 2.1
  summary: "It takes complex input, and drops the imaginary part."
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
  requires: {}
example: mnp.corrcoef(Tensor([[0, 1, 2], [4, 2, 0]], ms.float32))
