api: numpy.equal
about: Whether the elements of each pair are equal.
gradient: true
signature: "(x1: tensor | number | tuple | list, x2: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_binary
with: {function: "'ops.equal'"}
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
example: mnp.equal(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
