api: numpy.broadcast_arrays
about: Copies of some tensors, repeated to fill the shape that they broadcast to.
gradient: true
signature: "(*args: tensor)"
op: numpy_broadcast_arrays
promote: none
example: mnp.broadcast_arrays(Tensor([1, 2, 4], ms.float32), Tensor([[1], [2]], ms.float32))
