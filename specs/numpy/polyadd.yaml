api: numpy.polyadd
overloads:
  polynomials: {like: numpy.subtract, signature: "(a1: tensor | number | tuple | list, a2: tensor | number | tuple | list)", kernel: numpy_polyadd}
