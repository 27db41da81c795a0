api: numpy.ptp
about: The greatest element less the least, over some axes.
accuracy: equal
gradient: true
signature: "(x: tensor, axis: int | tuple[int] = None, keepdims: bool = False)"
op: numpy_ptp
promote: none
example: mnp.ptp(Tensor([[1, 5], [4, 2]], ms.float32), 0)
