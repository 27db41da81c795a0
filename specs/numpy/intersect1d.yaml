api: numpy.intersect1d
about: The distinct elements that two operands share, in order, and on request where each has them.
since: 2.1
source: numpy/array_ops.py
accuracy: equal
signature: >-
  (ar1: tensor | number | tuple | list, ar2: tensor | number | tuple | list, assume_unique: bool = False,
  return_indices: bool = False)
op: numpy_intersect1d
promote: none
scalars: tensor
literal_ints: int32
example: mnp.intersect1d(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32), return_indices=True)
