api: ops.argsort
about: The positions that would sort the elements along an axis.
like: ops.sort
signature: "(input: tensor, axis: int = -1, descending: bool = False)"
op: argsort
with: {index_dtype: int32}
example: ops.argsort(Tensor([[1, 5], [4, 2]], ms.float32), 0, True)
