api: ops.fftn
about: The discrete Fourier transform, by default over all axes.
accuracy: 8 ulp + sum
signature: "(input: tensor, s: tuple[int] = None, dim: tuple[int] = None, norm: str = None)"
op: fourier
with: {lengths: s}
dtypes: complex
changes:
- release: 2.3
  summary: It takes floats, and signed integers of 16 bits or more. `s` and `dim` may be lists.
  signature: >-
    (input: tensor, s: tuple[int] | list[int] = None, dim: tuple[int] | list[int] = None, norm: str = None)
  source: function/fft_func.py
  update: {main: {binder: operator, dtypes: floats + complex + signed - int8}}
example: ops.fftn(Tensor([[4, 1], [2, 3]], ms.float32))
