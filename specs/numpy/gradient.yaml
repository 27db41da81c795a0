api: numpy.gradient
about: The slopes along some axes, by central differences.
accuracy: ieee
gradient: true
signature: >-
  (f: tensor | number | tuple | list, *varargs: number | tensor, axis: ints = None, edge_order: number | np.int | tensor
  = 1)
op: numpy_gradient
promote: none
scalars: tensor
literal_ints: int32
example: mnp.gradient(Tensor([1, 2, 4], ms.float32))
