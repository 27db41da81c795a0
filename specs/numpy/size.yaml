api: numpy.size
about: The number of elements, in all or along one axis.
signature: "(a: tensor | number | tuple | list, axis: int = None)"
op: numpy_size
promote: none
scalars: tensor
literal_ints: int32
example: mnp.size(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
