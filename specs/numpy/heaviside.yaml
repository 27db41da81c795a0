api: numpy.heaviside
about: 0 where the first operand is negative, 1 where it is positive, and elsewhere the second operand.
gradient: true
signature: "(x1: tensor | number | tuple | list, x2: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_heaviside
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.heaviside(Tensor([-1, 0, 2], ms.float32), 0.5)
