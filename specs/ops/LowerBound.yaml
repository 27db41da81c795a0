api: ops.LowerBound
about: For each value, the first position that keeps its row of a sorted matrix in order.
form: class
init: "(out_type: dtype = ms.int32)"
signature: "(x: tensor, y: tensor, /)"
op: search_rows
with: {right: False, index_type: out_type}
promote: same
dtypes: real - uint32 - uint64 - bfloat16
refuses: [not-a-matrix]
example: ops.LowerBound()(Tensor([[1, 2, 2]], ms.float32), Tensor([[2, 0]], ms.float32))
