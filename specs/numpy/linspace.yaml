api: numpy.linspace
about: Evenly spaced numbers between two bounds.
accuracy: ieee
gradient: true
signature: >-
  (start: tensor | number | tuple | list, stop: tensor | number | tuple | list, num: int = 50, endpoint: bool = True,
  retstep: bool = False, dtype: dtype | str | type | np.dtype = None, axis: int = 0)
op: numpy_linspace
examples:
- mnp.linspace(0, 1, 5)
- mnp.linspace(0, [1, 2], 2, False, True)
