api: numpy.vander
about: A row for each element of a vector, with its successive powers.
accuracy: 2 ulp
gradient: true
signature: "(x: tensor | tuple | list, N: int = None, increasing: bool = False)"
op: numpy_vander
with: {columns: N}
promote: none
literal_ints: int32
examples:
- mnp.vander(Tensor([1, 2, 4], ms.float32))
- mnp.vander(Tensor([1, 2, 4], ms.float32), 0)
