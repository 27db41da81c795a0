api: numpy.tril_indices
about: The rows and the columns of the elements on and below a diagonal.
signature: "(n: number, k: number = 0, m: number = None)"
op: numpy_triangle_indices
with: {columns: m}
example: mnp.tril_indices(3)
