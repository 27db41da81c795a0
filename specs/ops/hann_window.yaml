api: ops.hann_window
about: The Hann window, half of one less a cosine. Without a dtype it is float64.
accuracy: 4 ulp + sum
signature: "(window_length: int, periodic: bool = True, *, dtype: dtype = None)"
op: window
with: {fallback: ms.float64, short_window: float64}
refuses:
- {when: {args: {length: {within: 2..}, dtype: {is: dtype}}}, fault: binding, why: the cast to `dtype` fails}
changes:
- {release: 2.3, summary: "`dtype` works. It raised TypeError.", source: function/math_func.py, refuses: []}
example: ops.hann_window(4, dtype=ms.float32)
