api: numpy.transpose
about: The tensor with its axes reversed, or in a given order.
gradient: true
signature: "(a: tensor, axes: ints | tuple[int | np.int] | list[int | np.int] | tensor = None)"
op: numpy_transpose
promote: none
example: mnp.transpose(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
