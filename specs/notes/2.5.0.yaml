- subject: Tensor methods
  kind: python
  release: "2.5.0"
  summary: >-
    Many methods are now sets of typed overloads, matched in C++, and a call that fits none raises TypeError.
    ops/tensor_method.py holds the Python fallbacks, of which many are never called, so its signatures are not the
    methods' own.
  source: v2.5.0 mindspore/ops/api_def
  rows: [2.5/tensor-overload-dispatch]

- subject: all_gather_matmul, matmul_reduce_scatter
  kind: python
  release: "2.5.0"
  summary: >-
    These fuse a collective with a matrix product on Ascend and raise NotImplementedError elsewhere. They are functions,
    although their fallbacks sit among those of Tensor methods.
  source: v2.5.0 mindspore/python/mindspore/ops/tensor_method.py
  rows: [2.5/ops-fused-comm-matmul]
