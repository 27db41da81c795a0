api: numpy.sign
about: -1, 0 or 1, by the sign of each element.
accuracy: ieee
gradient: true
signature: "(x: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_sign
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
examples:
- mnp.sign(Tensor([3, -2, 0], ms.float32))
- mnp.sign(Tensor([3, -2, 0], ms.int32))
