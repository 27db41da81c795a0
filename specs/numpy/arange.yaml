api: numpy.arange
overloads:
  main:
    signature: >-
      (start: number | np.int | np.float | tensor, stop: number | np.int | np.float | tensor = None,
      step: number | np.int | np.float | tensor = None, dtype: dtype | str | type | np.dtype = None)
    kernel: numpy_arange
    with: {end: stop}
    errors: {zero_division: ZeroDivisionError}
examples:
  - "mnp.arange(3)"
  - "mnp.arange(0)"
