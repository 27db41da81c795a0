api: numpy.empty
overloads:
  main:
    signature: "(shape: ints | tuple[int | np.int] | tensor, dtype: dtype = ms.float32)"
    like: ops.zeros
