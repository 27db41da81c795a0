api: numpy.expm1
about: The exponential of each element, less 1.
accuracy: 2 ulp
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_unary
with: {function: "'ops.expm1'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.expm1(Tensor([1, 2, 4], ms.float32))
