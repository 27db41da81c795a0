api: numpy.isfinite
about: Whether each element is neither infinite nor NaN.
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_unary
with: {function: "'ops.isfinite'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.isfinite(Tensor([1, inf, nan], ms.float32))
