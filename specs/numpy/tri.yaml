api: numpy.tri
about: A matrix with ones on and below a diagonal, and zeros above it.
signature: "(N: int, M: int = None, k: int = 0, dtype: dtype = ms.float32)"
op: numpy_tri
with: {columns: M}
example: mnp.tri(2, 3, 0, ms.float32)
