api: ops.range
about: Evenly stepped numbers from a start up to, but not including, an end, all three of one type.
gradient: true
signature: "(start: tensor, end: tensor, step: tensor)"
op: range
requires: {start: &bounds int32 + int64 + float32 + float64, end: *bounds, step: *bounds}
backward: zero
changes:
- release: 2.3
  summary: The bounds may be Python numbers, and the result is int64 or float32 whatever their width.
  source: core/ops/ops_def/range_op.yaml
  signature: "(start: number | tensor, end: number | tensor, step: number | tensor, maxlen: int = 1000000)"
  with: {bounds_give: default_dtype}
  requires: {start: &real real - bfloat16, end: *real, step: *real}
- {release: 2.8, summary: A NumPy int or a tensor may stand for an int., binder: operator}
examples:
- ops.range(Tensor(0), Tensor(10), Tensor(4))
- ops.range(Tensor(0, ms.int32), Tensor(10, ms.int32), Tensor(4, ms.int32))
