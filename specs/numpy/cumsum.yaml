api: numpy.cumsum
accuracy: 1 ulp + sum
overloads:
  along-axis:
    signature: "(a: tensor, axis: int = None, dtype: dtype = None)"
    kernel: numpy_cumsum
