api: ops.triu_indices
about: The row and the column of each element on or above a diagonal of a matrix.
like: ops.tril_indices
with: {side: upper}
example: ops.triu_indices(2, 3, dtype=ms.int32)
