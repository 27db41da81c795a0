api: numpy.hypot
accuracy: 2 ulp
like: numpy.subtract
op: numpy_hypot
example: mnp.hypot(Tensor([3], ms.int32), Tensor([4], ms.int32))
