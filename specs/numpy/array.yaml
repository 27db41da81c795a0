api: numpy.array
about: A new tensor from numbers, nested sequences or a tensor, in 32 bits by default.
gradient: true
signature: >-
  (obj: tensor | number | tuple | list, dtype: dtype | str | type | np.dtype = None, copy: any = True, ndmin: int |
  np.int | tensor = 0)
op: numpy_array
view: true
refuses:
- {when: {args: {ndmin: {is: tensor}}}, fault: undefined, why: whether it takes such an argument depends on its value}
examples:
- mnp.array([1, 2, 3])
- mnp.array([[1, 2.5]], ms.float64, ndmin=3)
