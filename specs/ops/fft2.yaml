api: ops.fft2
about: The discrete Fourier transform, by default over the last two axes.
accuracy: 8 ulp + sum
signature: "(input: tensor, s: tuple[int] = None, dim: tuple[int] = (-2, -1), norm: str = None)"
op: fourier
with: {lengths: s}
dtypes: complex
refuses:
- {when: {args: {axes: {len: 4..}}}, fault: value, why: &three it transforms at most three axes}
changes:
- release: 2.3
  summary: It takes floats, and signed integers of 16 bits or more. `s` and `dim` may be long, or lists.
  refuses: []
  signature: >-
    (input: tensor, s: tuple[int] | list[int] = None, dim: tuple[int] | list[int] = (-2, -1), norm: str = None)
  source: function/fft_func.py
  update: {main: {binder: operator, dtypes: floats + complex + signed - int8}}
example: ops.fft2(Tensor([[4, 1], [2, 3]], ms.float32))
