api: numpy.tril_indices_from
about: The rows and the columns of a matrix's elements on and below a diagonal.
signature: "(arr: tensor | number | tuple | list, k: number = 0)"
op: numpy_triangle_indices_from
promote: none
scalars: tensor
literal_ints: int32
example: mnp.tril_indices_from(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32))
