api: numpy.convolve
about: The sums of products of one vector with another, reversed, as it slides along.
accuracy: 2 ulp + sum
signature: "(a: tensor | number | tuple | list, v: tensor | number | tuple | list, mode: str = 'full')"
op: numpy_convolve
promote: none
scalars: tensor
literal_ints: int32
example: mnp.convolve(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
