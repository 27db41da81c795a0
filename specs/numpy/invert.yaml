api: numpy.invert
about: Each integer with its bits inverted.
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: bitwise_not
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
dtypes: ints
example: mnp.invert(Tensor([1, 2, 4], ms.int32))
