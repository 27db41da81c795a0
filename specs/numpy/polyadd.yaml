api: numpy.polyadd
examples:
  - "mnp.polyadd([1, 2, 3], [10, 20])"
overloads:
  polynomials: {like: numpy.subtract, signature: "(a1: tensor | number | tuple | list, a2: tensor | number | tuple | list)", kernel: numpy_polyadd}
