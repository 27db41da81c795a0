api: numpy.flip
about: The elements in reverse order along some axes, by default all.
gradient: true
signature: "(m: tensor, axis: ints = None)"
op: numpy_flip
promote: none
example: mnp.flip(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
