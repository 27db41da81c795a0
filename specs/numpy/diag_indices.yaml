api: numpy.diag_indices
about: The indices of the main diagonal, once for each axis.
signature: "(n: int, ndim: int = 2)"
op: numpy_diag_indices
example: mnp.diag_indices(3)
