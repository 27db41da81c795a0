api: numpy.tensordot
about: The sums of products over some axes of each factor.
accuracy: 2 ulp + sum
gradient: true
signature: "(a: tensor, b: tensor, axes: int | tuple | list = 2)"
op: numpy_tensordot
promote: none
example: mnp.tensordot(Tensor([[1, 5], [4, 2]], ms.float32), Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
