api: ops.Cummin
about: The least element so far along an axis, and its position.
form: class
gradient: true
like: ops.Cummax
with: {pick: least, index_dtype: int32}
example: ops.Cummin(1)(Tensor([[1, 5], [4, 2]], ms.float32))
