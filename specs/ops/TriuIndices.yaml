api: ops.TriuIndices
form: class
like: ops.triu_indices
init: "(row: int, col: int, offset: int = 0, dtype: dtype = ms.int32)"
signature: "()"
example: ops.TriuIndices(2, 3, dtype=ms.int32)()
