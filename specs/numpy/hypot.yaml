api: numpy.hypot
about: The hypotenuse of each pair of legs.
accuracy: 2 ulp
gradient: true
like: numpy.subtract
op: numpy_hypot
example: mnp.hypot(Tensor([3], ms.int32), Tensor([4], ms.int32))
