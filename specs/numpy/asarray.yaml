api: numpy.asarray
about: A tensor from numbers or nested sequences, in 32 bits by default. A tensor is not copied.
gradient: true
signature: "(a: tensor | number | tuple | list, dtype: dtype | str | type | np.dtype = None)"
op: numpy_asarray
view: true
example: mnp.asarray([1, 2, 3])
