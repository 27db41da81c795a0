api: ops.fftfreq
about: The frequency of each term of a Fourier transform of `n` samples that lie `d` apart.
since: 2.4
source: function/__init__.py
accuracy: 2 ulp
signature: "(n: int, d: float = 1.0, dtype: dtype = None)"
binder: operator
op: fourier_frequencies
refuses:
- {when: {dtype: ints + bool}, fault: undefined, why: a rounded quotient is truncated}
changes:
- release: 2.8
  summary: The spacing may be a NumPy float.
  signature: "(n: int, d: float | np.float = 1.0, dtype: dtype = None)"
example: ops.fftfreq(4, 0.125, ms.float32)
