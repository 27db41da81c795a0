api: ops.kaiser_window
about: The Kaiser window, a Bessel function of a half circle. Without a dtype it is float64.
like: ops.hann_window
signature: "(window_length: int, periodic: bool = True, beta: float | int | np.float = 12.0, *, dtype: dtype = None)"
with: {curve: kaiser}
accuracy: 32 ulp + sum
example: ops.kaiser_window(4, dtype=ms.float32)
