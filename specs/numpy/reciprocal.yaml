api: numpy.reciprocal
about: 1 divided by each element. That of an integer is truncated.
accuracy: ieee
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_reciprocal
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.reciprocal(Tensor([1, 2, 4], ms.float32))
