api: ops.hamming_window
about: The Hamming window, `alpha` less `beta` times a cosine.
accuracy: 4 ulp + sum
signature: >-
  (window_length: int, periodic: bool = True, alpha: float = 0.54, beta: float = 0.46, *, dtype: dtype = None)
op: window
with: {short_window: float64}
refuses:
- {when: {dtype: bfloat16, args: {length: {within: 2..}}}, fault: dtype, why: the operator has no bfloat16}
example: ops.hamming_window(4, dtype=ms.float32)
