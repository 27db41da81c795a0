api: numpy.interp
about: The value at each element of the broken line through some points.
accuracy: 2 ulp + sum
signature: >-
  (x: tensor | number | tuple | list, xp: tensor | number | tuple | list, fp: tensor | number | tuple | list, left:
  tensor | number | tuple | list = None, right: tensor | number | tuple | list = None)
op: numpy_interp
promote: none
scalars: tensor
literal_ints: int32
example: mnp.interp(Tensor([0, 1.5, 3], ms.float32), Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
