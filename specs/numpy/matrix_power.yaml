api: numpy.matrix_power
about: Each square matrix multiplied by itself, to a whole power.
accuracy: 4 ulp + sum
gradient: true
signature: "(a: tensor | number | tuple | list, n: int)"
op: numpy_matrix_power
promote: none
scalars: tensor
literal_ints: int32
example: mnp.matrix_power(Tensor([[1, 5], [4, 2]], ms.float32), 2)
