api: numpy.logspace
about: The powers of a base, for evenly spaced exponents.
accuracy: 2 ulp
gradient: true
signature: >-
  (start: tensor | number | tuple | list, stop: tensor | number | tuple | list, num: int = 50, endpoint: bool = True,
  base: number = 10.0, dtype: dtype | str | type | np.dtype = None, axis: int = 0)
op: numpy_logspace
dtype_argument: last
example: mnp.logspace(0, 3, 4, base=2)
