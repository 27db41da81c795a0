api: numpy.polyval
about: The value of a polynomial at each element.
accuracy: 4 ulp + sum
gradient: true
signature: "(p: tensor | number | tuple | list, x: tensor | number | tuple | list)"
op: numpy_polyval
promote: none
scalars: tensor
literal_ints: int32
example: mnp.polyval(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
