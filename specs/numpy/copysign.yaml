api: numpy.copysign
accuracy: exact
overloads:
  arrays: {like: numpy.subtract, kernel: numpy_copysign, dtypes: all - bool}
