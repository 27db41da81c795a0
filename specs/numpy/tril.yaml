api: numpy.tril
about: Each matrix with zeros above a diagonal.
accuracy: ieee
gradient: true
signature: "(m: tensor | number | tuple | list, k: int = 0)"
op: numpy_triangle
promote: none
scalars: tensor
literal_ints: int32
example: mnp.tril(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
