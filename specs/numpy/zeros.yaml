api: numpy.zeros
overloads:
  main:
    signature: "(shape: ints | tensor, dtype: dtype | str | type | np.dtype = ms.float32)"
    kernel: numpy_full
    with: {value: 0}
examples:
  - "mnp.zeros(2, int)"
