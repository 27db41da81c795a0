api: numpy.diff
about: The differences between neighbours along an axis, taken some number of times.
gradient: true
signature: >-
  (a: tensor, n: int = 1, axis: int = -1, prepend: tensor | number | np.int | np.float = None, append: tensor | number |
  np.int | np.float = None)
op: numpy_diff
promote: none
scalars: tensor
literal_ints: int32
example: mnp.diff(Tensor([1, 2, 4], ms.float32))
