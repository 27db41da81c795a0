api: numpy.array_equiv
about: Whether two operands broadcast together and have equal elements.
signature: "(a1: tensor | number | tuple | list, a2: tensor | number | tuple | list)"
op: numpy_array_equiv
promote: none
scalars: tensor
literal_ints: int32
example: mnp.array_equiv(Tensor([[1, 2], [1, 2]], ms.float32), Tensor([1, 2], ms.float32))
