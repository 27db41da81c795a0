api: numpy.hypot
accuracy: 2 ulp
examples:
  - "mnp.hypot(Tensor([3], ms.int32), Tensor([4], ms.int32))"
overloads:
  arrays: {like: numpy.subtract, kernel: numpy_hypot}
