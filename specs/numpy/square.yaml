api: numpy.square
about: The square of each element.
accuracy: ieee
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_unary
with: {function: "'ops.square'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.square(Tensor([1, 2, 4], ms.float32))
