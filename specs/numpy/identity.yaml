api: numpy.identity
about: The identity matrix of a size.
signature: "(n: int, dtype: dtype | str | type | np.dtype = ms.float32)"
op: numpy_eye
example: mnp.identity(2, ms.float32)
