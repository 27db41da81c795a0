api: numpy.copysign
accuracy: exact
examples:
  - "mnp.copysign(Tensor([1.0, 2.0]), Tensor([-1.0, -0.0]))"
overloads:
  arrays:
    like: numpy.subtract
    kernel: numpy_copysign
    dtypes: all - bool - bfloat16
    requires: {y: all - bfloat16}
