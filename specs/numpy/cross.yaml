api: numpy.cross
about: The cross products of vectors of two or three elements.
accuracy: 1 ulp + sum
gradient: true
overload: vectors
signature: >-
  (a: tensor | number | tuple | list, b: tensor | number | tuple | list, axisa: int | np.int | tensor = -1, axisb: int |
  np.int | tensor = -1, axisc: int | np.int | tensor = -1, axis: int = None)
op: numpy_cross
promote: numpy
scalars: tensor
literal_ints: int32
dtypes: all - complex
cast: {all - float16: float32}
result: {all: promoted}
refuses:
- {when: {args: {axis: {is: None}, axisa: {is: np.int | tensor}}}, fault: binding, why: "`axisa` takes a Python int"}
- {when: {args: {axis: {is: None}, axisb: {is: np.int | tensor}}}, fault: binding, why: "`axisb` takes a Python int"}
- {when: {args: {axis: {is: None}, axisc: {is: np.int | tensor}}}, fault: binding, why: "`axisc` takes a Python int"}
changes:
- release: 2.1
  summary: "It takes complex vectors, and drops their imaginary parts."
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
examples:
- mnp.cross([1, 2, 3], [4, 5])
- mnp.cross([1, 2], [3, 4])
- mnp.cross(Tensor([1j, 2, 3], ms.complex64), Tensor([4, 5, 6], ms.complex64))
