api: ops.tril_indices
about: The row and the column of each element on or below a diagonal of a matrix.
signature: "(row: int, col: int, offset: int = 0, *, dtype: dtype = ms.int64)"
op: triangle_indices
dtypes: int32 + int64
example: ops.tril_indices(2, 3, dtype=ms.int32)
