api: numpy.in1d
about: Whether each element of one operand, flattened, is among those of another.
signature: "(ar1: tensor | number | tuple | list, ar2: tensor | number | tuple | list, invert: any = False)"
op: numpy_in1d
promote: none
scalars: tensor
literal_ints: int32
example: mnp.in1d(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
