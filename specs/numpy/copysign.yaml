api: numpy.copysign
accuracy: exact
like: numpy.subtract
op: numpy_copysign
dtypes: all - bool - bfloat16
requires: {y: all - bfloat16}
example: mnp.copysign(Tensor([1.0, 2.0]), Tensor([-1.0, -0.0]))
