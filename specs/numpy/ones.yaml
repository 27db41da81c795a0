api: numpy.ones
overloads:
  main:
    signature: "(shape: ints | tensor, dtype: dtype | str | type | np.dtype = ms.float32)"
    like: numpy.zeros
    with: {value: 1}
examples:
  - "mnp.ones(2, int)"
