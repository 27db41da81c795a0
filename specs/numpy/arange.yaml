api: numpy.arange
about: Evenly stepped numbers from a start up to, but not including, an end.
signature: >-
  (start: number | np.int | np.float | tensor, stop: number | np.int | np.float | tensor = None, step: number | np.int |
  np.float | tensor = None, dtype: dtype | str | type | np.dtype = None)
op: numpy_arange
with: {end: stop}
errors: {zero_division: ZeroDivisionError}
changes:
- release: 2.0
  when: graph
  summary: In graph mode the bounds and the step must be constants, so a tensor raises.
  signature: "(start: number, stop: number = None, step: number = None, dtype: dtype | str | type | np.dtype = None)"
examples:
- mnp.arange(3)
- mnp.arange(0)
