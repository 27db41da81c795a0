api: numpy.take
about: The elements at some indices, along an axis or in the flattened tensor.
gradient: true
signature: "(a: tensor, indices: tensor, axis: int | np.int | tensor = None, mode: str = 'clip')"
op: numpy_take
promote: none
example: mnp.take(Tensor([1, 2, 4], ms.float32), Tensor([2, 0, 7]))
