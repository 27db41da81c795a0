api: ops.fft
about: The discrete Fourier transform, along one axis.
accuracy: 8 ulp + sum
signature: "(input: tensor, n: int = None, dim: int = -1, norm: str = None)"
op: fourier
with: {lengths: n}
dtypes: complex
changes:
- release: 2.3
  summary: It takes floats, and signed integers of 16 bits or more.
  source: function/fft_func.py
  update: {main: {binder: operator, dtypes: floats + complex + signed - int8}}
example: ops.fft(Tensor([1, 2, 4, 3], ms.float32))
