api: numpy.logaddexp
accuracy: 4 ulp + sum
examples:
  - "mnp.logaddexp(Tensor([0.0]), 0.0)"
  - "mnp.logaddexp(Tensor([0.0]), 0)"
overloads:
  arrays: {like: numpy.subtract, kernel: numpy_logaddexp, dtypes: floats + complex}
