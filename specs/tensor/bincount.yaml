api: Tensor.bincount
overloads:
  count: {like: ops.bincount, signature: "(weights: tensor = None, minlength: int = 0)"}
changes:
  - release: "2.5.0"
    when: ascend
    summary: Counts are int64, and weighted totals float64 unless the weights are float32.
    source: v2.5.0 mindspore/ops/infer/ops_func_impl/bincount_ext.cc
    rows: [2.5/tensor-bincount]
    update:
      count: {with: {totals: natural}}
examples:
  - "Tensor([1, 1, 3]).bincount()"
