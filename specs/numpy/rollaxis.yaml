api: numpy.rollaxis
about: The tensor with one axis moved to stand before another.
gradient: true
signature: "(x: tensor, axis: int, start: int = 0)"
op: numpy_rollaxis
promote: none
view: true
example: mnp.rollaxis(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
