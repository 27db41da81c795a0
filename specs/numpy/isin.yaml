api: numpy.isin
about: Whether each element of one operand is among those of another.
signature: >-
  (element: tensor | number | tuple | list, test_elements: tensor | number | tuple | list, invert: any = False)
op: numpy_isin
promote: none
scalars: tensor
literal_ints: int32
example: mnp.isin(Tensor([[1, 5], [4, 2]], ms.float32), Tensor([3, 2, 1], ms.float32))
