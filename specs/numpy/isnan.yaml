api: numpy.isnan
about: Whether each element is NaN.
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_unary
with: {function: "'ops.isnan'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.isnan(Tensor([1, inf, nan], ms.float32))
