api: numpy.diagflat
about: A matrix with the elements of a tensor on a diagonal.
accuracy: ieee
gradient: true
signature: "(v: tensor, k: int | np.int | tensor = 0)"
op: numpy_diagflat
promote: none
refuses: [offset-that-is-only-compared]
example: mnp.diagflat(Tensor([1, 2, 4], ms.float32), 1)
