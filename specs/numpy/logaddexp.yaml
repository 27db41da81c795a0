api: numpy.logaddexp
accuracy: 4 ulp + sum
overloads:
  arrays: {like: numpy.subtract, kernel: numpy_logaddexp, dtypes: floats + complex}
