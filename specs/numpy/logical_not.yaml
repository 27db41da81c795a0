api: numpy.logical_not
about: Whether each element is false.
gradient: true
signature: "(a: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_unary
with: {function: "'ops.logical_not'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.logical_not(Tensor([1, 0], ms.bool_))
