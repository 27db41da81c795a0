api: numpy.signbit
about: Whether each element is below zero.
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_signbit
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
refuses:
- {when: {args: {as_dtype: {dtype: all - bool}}}, fault: dtype, why: the result can only be bool}
example: mnp.signbit(Tensor([3, -2, -0.0], ms.float32))
