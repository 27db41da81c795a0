api: numpy.polysub
examples:
  - "mnp.polysub([1, 2], [10, 20, 30])"
overloads:
  polynomials: {like: numpy.polyadd, kernel: numpy_polysub}
