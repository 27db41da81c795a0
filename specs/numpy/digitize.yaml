api: numpy.digitize
about: The bin that each element falls in, between edges that rise or fall.
signature: "(x: tensor | number | tuple | list, bins: tensor | number | tuple | list, right: any = False)"
op: numpy_digitize
promote: none
scalars: tensor
literal_ints: int32
example: mnp.digitize(Tensor([3, 2, 1], ms.float32), Tensor([1, 2, 4], ms.float32))
