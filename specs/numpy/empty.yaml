api: numpy.empty
overloads:
  main:
    signature: "(shape: ints | tensor, dtype: dtype = ms.float32)"
    like: ops.zeros
    binder: operator
    refuses: []
examples:
  - "mnp.empty(2).shape"
