api: numpy.broadcast_to
about: A copy of the tensor, repeated to fill a shape.
gradient: true
signature: "(array: tensor, shape: tuple[int | np.int] | list[int | np.int])"
op: numpy_broadcast_to
promote: none
example: mnp.broadcast_to(Tensor([1, 2, 4], ms.float32), (2, 3))
