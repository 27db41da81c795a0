api: numpy.piecewise
about: At each position, the constant of the first piece whose condition holds.
signature: >-
  (x: tensor | number | tuple | list, condlist: tensor | number | tuple | list, funclist: tensor | tuple | list)
op: numpy_piecewise
promote: none
scalars: tensor
literal_ints: int32
example: x = Tensor([1, 2, 4], ms.float32); mnp.piecewise(x, [x < 2, x > 2], [-1, 1])
