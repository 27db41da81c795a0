api: numpy.convolve
about: The sums of products of one vector with another, reversed, as it slides along.
accuracy: 2 ulp + sum
signature: "(a: tensor | number | tuple | list, v: tensor | number | tuple | list, mode: str = 'full')"
op: numpy_convolve
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
dtypes: all - complex
cast: {all: float32}
changes:
- release: 2.1
  summary: "It takes complex input, and drops the imaginary part."
  source: ccsrc/plugin/device/cpu/kernel/cast_cpu_kernel.cc
  dtypes: all
example: mnp.convolve(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
