api: numpy.ediff1d
about: The differences between neighbours in the flattened tensor.
gradient: true
signature: >-
  (ary: tensor, to_end: tensor | number | tuple | list = None, to_begin: tensor | number | tuple | list = None)
op: numpy_ediff1d
promote: none
scalars: tensor
literal_ints: int32
example: mnp.ediff1d(Tensor([1, 2, 4], ms.float32), 9)
