api: ops.FFTWithSize
about: The Fourier transform or its inverse over the last one to three axes, of complex or of real signals.
form: class
accuracy: 8 ulp + sum
init: >-
  (signal_ndim: int, inverse: bool, real: bool, norm: str = 'backward', onesided: bool = True,
  signal_sizes: tuple[int | np.int] | list[int | np.int] = ())
signature: "(x: tensor, /)"
op: fourier_of_last_axes
dtypes: float32 + float64 + complex
changes:
- release: 2.1
  summary: A real signal may be bool, uint8 or of signed integers.
  source: ccsrc/plugin/device/cpu/kernel/fft_with_size_cpu_kernel.cc
  dtypes: bool + signed + uint8 + float32 + float64 + complex
- release: 2.3
  summary: "`signal_sizes` cannot be a list, or hold NumPy integers."
  source: core/ops/ops_def/fft_with_size_op.yaml
  init: >-
    (signal_ndim: int, inverse: bool, real: bool, norm: str = 'backward', onesided: bool = True,
    signal_sizes: tuple[int] = ())
- release: 2.8
  summary: "`signal_ndim` and the sizes may be NumPy integers."
  init: >-
    (signal_ndim: int | np.int | tensor, inverse: bool, real: bool, norm: str = 'backward', onesided: bool = True,
    signal_sizes: tuple[int | np.int] = ())
example: ops.FFTWithSize(1, False, True)(Tensor([1, 2, 4, 3], ms.float32))
