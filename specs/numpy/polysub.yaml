api: numpy.polysub
overloads:
  polynomials: {like: numpy.polyadd, kernel: numpy_polysub}
