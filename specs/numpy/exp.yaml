api: numpy.exp
about: The exponential of each element.
accuracy: 2 ulp
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_unary
with: {function: "'ops.exp'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.exp(Tensor([1, 2, 4], ms.float32))
