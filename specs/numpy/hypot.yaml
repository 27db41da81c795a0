api: numpy.hypot
accuracy: 2 ulp
overloads:
  arrays: {like: numpy.subtract, kernel: numpy_hypot}
