api: numpy.subtract
about: The difference of two operands, element by element. Where there is an `alpha`, it scales the second.
accuracy: exact
gradient: true
overload: arrays
signature: "(x1: tensor | number | tuple | list, x2: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_subtract
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.subtract(Tensor([1, 2], ms.int8), 3)
