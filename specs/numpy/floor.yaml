api: numpy.floor
about: Each element rounded down.
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_unary
with: {function: "'ops.floor'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.floor(Tensor([-1.5, 0.5, 2], ms.float32))
