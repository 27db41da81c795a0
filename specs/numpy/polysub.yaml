api: numpy.polysub
about: The coefficients of the difference of two polynomials.
gradient: true
like: numpy.polyadd
op: numpy_polysub
example: mnp.polysub([1, 2], [10, 20, 30])
