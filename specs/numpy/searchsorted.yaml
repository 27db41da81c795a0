api: numpy.searchsorted
about: Where each value would go in a sorted vector.
signature: >-
  (a: tensor | number | tuple | list, v: tensor | number | tuple | list, side: str = 'left', sorter: tensor = None)
op: numpy_searchsorted
promote: none
scalars: tensor
literal_ints: int32
example: mnp.searchsorted(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
