api: numpy.array_equal
about: Whether two operands have the same shape and equal elements.
signature: "(a1: tensor | number | tuple | list, a2: tensor | number | tuple | list, equal_nan: bool = False)"
op: numpy_array_equal
promote: none
scalars: tensor
literal_ints: int32
example: mnp.array_equal(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
