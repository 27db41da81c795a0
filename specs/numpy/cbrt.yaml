api: numpy.cbrt
about: The cube root of each element.
accuracy: 2 ulp
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_cbrt
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
cast: {ints + bool: float32}
example: mnp.cbrt(Tensor([1, -8, 27], ms.float32))
