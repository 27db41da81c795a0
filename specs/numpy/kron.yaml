api: numpy.kron
about: The Kronecker product, with a scaled copy of the second factor for each element of the first.
accuracy: ieee
gradient: true
signature: "(a: tensor | number | tuple | list, b: tensor | number | tuple | list)"
op: numpy_kron
promote: none
scalars: tensor
literal_ints: int32
example: mnp.kron(Tensor([1, 10], ms.float32), Tensor([1, 2, 4], ms.float32))
