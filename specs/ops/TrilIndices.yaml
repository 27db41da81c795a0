api: ops.TrilIndices
form: class
like: ops.tril_indices
init: "(row: int, col: int, offset: int = 0, dtype: dtype = ms.int32)"
signature: "()"
example: ops.TrilIndices(2, 3, dtype=ms.int32)()
