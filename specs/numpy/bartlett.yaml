api: numpy.bartlett
about: The triangular window of a length.
accuracy: 2 ulp
signature: "(M: int | bool)"
op: numpy_window
with: {window: bartlett}
example: mnp.bartlett(5)
