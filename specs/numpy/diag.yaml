api: numpy.diag
about: A diagonal of a matrix, or a matrix with a vector on a diagonal.
accuracy: equal
gradient: true
signature: "(v: tensor, k: int | np.int | tensor = 0)"
op: numpy_diag
promote: none
refuses: [offset-that-is-only-compared]
examples:
- mnp.diag(Tensor([[1, 2, 3], [4, 5, 6]], ms.float32), 1)
- mnp.diag(Tensor([1, 2, 4], ms.float32))
