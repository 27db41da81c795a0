api: numpy.isclose
about: Whether each pair of elements is equal within a tolerance.
signature: >-
  (a: tensor | number | tuple | list, b: tensor | number | tuple | list, rtol: number = 1e-05, atol: number = 1e-08,
  equal_nan: bool = False)
op: numpy_isclose
promote: none
scalars: tensor
literal_ints: int32
example: mnp.isclose(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
