api: numpy.geomspace
about: Numbers between two bounds, each a constant multiple of the one before.
accuracy: 4 ulp + sum
gradient: true
signature: >-
  (start: tensor | number | tuple | list, stop: tensor | number | tuple | list, num: int = 50, endpoint: bool = True,
  dtype: dtype | str | type | np.dtype = None, axis: int = 0)
op: numpy_geomspace
dtype_argument: last
errors: {zero_division: ZeroDivisionError}
promote: none
example: mnp.geomspace(1, 16, 5)
