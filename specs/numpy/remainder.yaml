api: numpy.remainder
about: What is left after floor division, with the sign of the divisor.
gradient: true
signature: "(x1: tensor | number | tuple | list, x2: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_remainder
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.remainder(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
