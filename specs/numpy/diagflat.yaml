api: numpy.diagflat
about: A matrix with the elements of a tensor on a diagonal.
accuracy: ieee
signature: "(v: tensor, k: int = 0)"
op: numpy_diagflat
promote: none
example: mnp.diagflat(Tensor([1, 2, 4], ms.float32), 1)
