api: numpy.exp2
about: 2 to the power of each element.
accuracy: 2 ulp
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_exp2
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.exp2(Tensor([1, 2, 4], ms.float32))
