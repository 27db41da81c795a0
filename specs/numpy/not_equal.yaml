api: numpy.not_equal
about: Whether the elements of each pair differ.
gradient: true
signature: "(x1: tensor, x2: tensor, dtype: dtype = None)"
op: numpy_binary
with: {function: "'ops.not_equal'"}
promote: none
dtype_argument: last
example: mnp.not_equal(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
