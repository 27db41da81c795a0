api: ops.fftn
about: The discrete Fourier transform, by default over all axes.
accuracy: 8 ulp + sum
signature: "(input: tensor, s: tuple[int] = None, dim: tuple[int] = None, norm: str = None)"
op: fourier
with: {lengths: s}
dtypes: complex
refuses:
- {when: {args: {axes: {len: 4..}}}, fault: value, why: &three it transforms at most three axes}
- {when: {rank: 4.., args: {axes: {is: None}, lengths: {is: None}}}, fault: value, why: *three}
- {when: {args: {lengths: {len: 4..}}}, fault: value, why: *three}
changes:
- release: 2.3
  summary: It takes floats, and signed integers of 16 bits or more. `s` and `dim` may be long, or lists.
  refuses: []
  signature: >-
    (input: tensor, s: tuple[int] | list[int] = None, dim: tuple[int] | list[int] = None, norm: str = None)
  source: function/fft_func.py
  update: {main: {binder: operator, dtypes: floats + complex + signed - int8}}
example: ops.fftn(Tensor([[4, 1], [2, 3]], ms.float32))
