api: numpy.cov
about: The covariances of some variables, in float32.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (m: tensor | number | tuple | list, y: tensor | number | tuple | list = None, rowvar: bool = True, bias: any = False,
  ddof: number | np.int | tensor = None, fweights: tensor | tuple | list = None, aweights: tensor | tuple | list = None,
  dtype: dtype | str | type | np.dtype = None)
op: numpy_cov
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
refuses:
- when: {args: {ddof: {is: np.int}, fweights: {is: None}, aweights: {is: None}}}
  fault: binding
  why: the divisor cannot be a NumPy int
- when: {args: {ddof: {is: np.int, differs: 0}}}
  fault: undefined
  why: NumPy and the tensors each have a rule for their arithmetic
dtypes: all - complex
cast: {all: float32}
requires: {y: all - complex}
changes:
- release: 2.1
  summary: "It takes complex input, and drops the imaginary part."
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
  requires: {}
example: mnp.cov(Tensor([[0, 1, 2], [4, 2, 0]], ms.float32))
