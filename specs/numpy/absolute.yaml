api: numpy.absolute
about: The magnitude of each element.
accuracy: ieee
gradient: true
signature: "(x: tensor, dtype: dtype = None)"
op: numpy_absolute
promote: none
dtype_argument: last
example: mnp.absolute(Tensor([1, -2, 0], ms.float32))
