api: numpy.split
about: The tensor cut along an axis, into equal parts or at given places.
gradient: true
signature: "(x: tensor, indices_or_sections: ints, axis: int = 0)"
op: numpy_split
promote: none
examples:
- mnp.split(Tensor([1, 2, 4], ms.float32), 3)
- mnp.split(Tensor([1, 2, 4], ms.float32), [1])
