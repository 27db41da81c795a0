api: numpy.around
about: Each element rounded to some decimals, with halves going to the even neighbour.
gradient: true
signature: "(a: tensor | number | tuple | list, decimals: int | bool = 0)"
op: numpy_around
promote: none
scalars: tensor
literal_ints: int64
examples:
- mnp.around(Tensor([0.5, 1.5, 2.25], ms.float32))
- mnp.around(Tensor([0.5, 1.25], ms.float32), 1)
