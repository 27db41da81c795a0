api: numpy.moveaxis
about: The tensor with some axes moved to new places.
gradient: true
signature: "(a: tensor, source: ints, destination: ints)"
op: numpy_moveaxis
promote: none
example: mnp.moveaxis(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 0, -1)
