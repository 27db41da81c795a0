api: numpy.eye
about: A matrix with ones on one diagonal and zeros elsewhere.
signature: "(N: int, M: int = None, k: int = 0, dtype: dtype | str | type | np.dtype = ms.float32)"
op: numpy_eye
with: {columns: M}
example: mnp.eye(2, 3, 1, ms.float32)
