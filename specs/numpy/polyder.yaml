api: numpy.polyder
about: The coefficients of a derivative of a polynomial.
accuracy: ieee
gradient: true
signature: "(p: tensor | number | tuple | list, m: int | np.int | tensor = 1)"
op: numpy_polyder
promote: none
scalars: tensor
literal_ints: int32
example: mnp.polyder(Tensor([1, 2, 4], ms.float32))
