api: numpy.gcd
about: The greatest common divisor of each pair of whole numbers.
signature: "(x1: tensor | number | tuple | list, x2: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_gcd
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.gcd(Tensor([12, 0, 9], ms.int32), Tensor([20, 5, 6], ms.int32))
