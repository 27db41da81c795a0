api: numpy.isinf
about: Whether each element is infinite.
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: isinf
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
dtypes: real + bool - bfloat16
example: mnp.isinf(Tensor([1, inf, nan], ms.float32))
