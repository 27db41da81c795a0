api: Tensor.bincount
mirrors: ops.bincount
changes:
- release: 2.5
  when: ascend
  summary: Counts are int64, and weighted totals float64 unless the weights are float32.
  source: infer/bincount_ext.cc
  rows: [2.5/tensor-bincount]
  with: {totals: natural}
example: Tensor([1, 1, 3]).bincount()
