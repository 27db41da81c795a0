api: numpy.maximum
about: The greater of each pair of elements, or NaN if either is.
accuracy: equal
gradient: true
signature: "(x1: tensor | number | tuple | list, x2: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_extremum
with: {function: "'ops.maximum'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
examples:
- mnp.maximum(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
- mnp.maximum(Tensor([1, 2], ms.int32), 1.5)
