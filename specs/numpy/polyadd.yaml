api: numpy.polyadd
about: The coefficients of the sum of two polynomials.
gradient: true
overload: polynomials
like: numpy.subtract
signature: "(a1: tensor | number | tuple | list, a2: tensor | number | tuple | list)"
op: numpy_polyadd
example: mnp.polyadd([1, 2, 3], [10, 20])
