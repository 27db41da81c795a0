api: numpy.divide
about: The quotient of two operands, element by element.
accuracy: ieee
gradient: true
signature: "(x1: tensor | number | tuple | list, x2: tensor | number | tuple | list, dtype: dtype = None)"
op: numpy_divide
promote: none
scalars: tensor
literal_ints: int32
dtype_argument: last
examples:
- mnp.divide(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
- mnp.divide(Tensor([1, 2], ms.int32), 4)
