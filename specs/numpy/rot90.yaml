api: numpy.rot90
about: The tensor turned by right angles in the plane of two axes.
gradient: true
signature: "(a: tensor, k: int = 1, axes: tuple[int] | list[int] = (0, 1))"
op: numpy_rot90
promote: none
example: mnp.rot90(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
