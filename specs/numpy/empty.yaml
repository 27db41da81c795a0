api: numpy.empty
overloads:
  main:
    signature: "(shape: ints | tensor, dtype: dtype = ms.float32)"
    like: ops.zeros
    binder: operator
examples:
  - "mnp.empty(2).shape"
