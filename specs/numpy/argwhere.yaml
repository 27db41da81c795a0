api: numpy.argwhere
about: The coordinates of the elements that are not zero.
since: 2.1
source: numpy/array_ops.py
signature: "(a: tensor | number | tuple | list)"
op: numpy_unary
with: {function: "'ops.nonzero'"}
promote: none
scalars: tensor
literal_ints: int32
example: mnp.argwhere(Tensor([[1, 0], [0, 2]], ms.float32))
