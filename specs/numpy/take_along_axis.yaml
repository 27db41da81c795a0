api: numpy.take_along_axis
about: For each lane along an axis, the elements at its own indices.
gradient: true
signature: "(arr: tensor, indices: tensor, axis: int | None)"
op: numpy_take_along_axis
promote: none
example: mnp.take_along_axis(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), Tensor([[2], [0]]), 1)
