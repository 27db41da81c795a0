api: ops.arange
overloads:
  main:
    signature: >-
      (start: int | float | tensor = 0, end: int | float | tensor = None, step: int | float | tensor = 1, *, dtype: dtype = None)
    kernel: arange
    with: {width: of_tensors}
    requires: {start: &bounds int32 + int64 + float32 + float64, end: *bounds, step: *bounds}
changes:
  - release: "2.3.0"
    summary: The result is int64 or float32 even where the bounds are int32 or float64 tensors.
    source: v2.3.0 mindspore/core/ops/ops_def/range_op.yaml
    update:
      main: {with: {width: default}}
examples:
  - "ops.arange(0, 2, 0.5)"
  - "ops.arange(Tensor(0, ms.int32), Tensor(3, ms.int32), Tensor(1, ms.int32))"
