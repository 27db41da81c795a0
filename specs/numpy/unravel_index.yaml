api: numpy.unravel_index
about: The coordinates of some flat positions in a shape.
signature: "(indices: tensor | number | tuple | list, shape: ints | tuple[np.int], order: str = 'C')"
op: numpy_unravel_index
with: {lens: shape}
promote: none
scalars: tensor
literal_ints: int32
example: mnp.unravel_index(Tensor([5, 2], ms.int32), (2, 3))
