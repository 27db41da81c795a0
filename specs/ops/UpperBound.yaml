api: ops.UpperBound
about: For each value, the last position that keeps its row of a sorted matrix in order.
form: class
init: "(out_type: dtype = ms.int32)"
signature: "(x: tensor, y: tensor, /)"
op: search_rows
with: {right: True, index_type: out_type}
promote: same
dtypes: real - uint32 - uint64 - bfloat16
refuses: [not-a-matrix]
example: ops.UpperBound()(Tensor([[1, 2, 2]], ms.float32), Tensor([[2, 0]], ms.float32))
