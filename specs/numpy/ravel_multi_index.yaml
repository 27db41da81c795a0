api: numpy.ravel_multi_index
about: The flat positions of some coordinates in a shape, as float32.
signature: >-
  (multi_index: tensor | tuple | list, dims: ints | tuple[np.int] | tensor, mode: str = 'clip', order: str = 'C')
op: numpy_ravel_multi_index
with: {lens: dims}
promote: none
literal_ints: int32
refuses:
- {when: {args: {lens: {rank: 0}}}, fault: binding, why: a tensor of lengths needs an axis}
- when: {args: {x: {dtype: unsigned - uint8}, mode: {equals: "'wrap'"}}}
  fault: undefined
  why: wide unsigned indices are wrapped in floats
example: mnp.ravel_multi_index(Tensor([[1, 0], [2, 1]], ms.int32), (2, 3))
