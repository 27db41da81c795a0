api: numpy.copysign
about: The magnitude of the first operand with the sign of the second.
accuracy: exact
gradient: true
like: numpy.subtract
op: numpy_copysign
dtypes: all - bool - bfloat16
requires: {y: all - bfloat16}
example: mnp.copysign(Tensor([1.0, 2.0]), Tensor([-1.0, -0.0]))
