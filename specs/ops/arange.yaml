api: ops.arange
about: Evenly stepped numbers from a start up to, but not including, an end.
gradient: true
signature: >-
  (start: int | float | tensor = 0, end: int | float | tensor = None, step: int | float | tensor = 1, *, dtype: dtype =
  None)
op: arange
with: {width: of_tensors}
requires: {start: &bounds int32 + int64 + float32 + float64, end: *bounds, step: *bounds}
backward: zero
changes:
- release: 2.3
  summary: Bounds that are float64 tensors give float32.
  source: core/ops/ops_def/range_op.yaml
  with: {width: of_int_tensors}
- {release: 2.7, summary: Bounds that are int32 tensors give int64., with: {width: default}}
examples:
- ops.arange(0, 2, 0.5)
- ops.arange(Tensor(3, ms.float64))
- ops.arange(Tensor(0, ms.int32), Tensor(3, ms.int32), Tensor(1, ms.int32))
