api: numpy.trunc
about: Each element rounded towards zero.
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_unary
with: {function: "'numpy.fix'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.trunc(Tensor([-1.5, 0.5, 2], ms.float32))
