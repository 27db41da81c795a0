api: numpy.setdiff1d
about: The distinct elements of one operand that another lacks, in order.
since: 2.1
source: numpy/logic_ops.py
accuracy: equal
signature: "(ar1: tensor | number | tuple | list, ar2: tensor | number | tuple | list, assume_unique: bool = False)"
op: numpy_setdiff1d
promote: none
scalars: tensor
literal_ints: int32
example: mnp.setdiff1d(Tensor([1, 2, 4], ms.float32), Tensor([3, 2, 1], ms.float32))
