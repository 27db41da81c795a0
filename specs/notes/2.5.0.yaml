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

- subject: Tensor.atan2, fmod, frac, mm, unbind, view_as
  kind: refactor
  release: "2.5.0"
  summary: Each became a set of overloads that takes the arguments it took, and on the CPU computes as it did.
  source: v2.5.0 mindspore/ops/api_def
  rows: [2.5/tensor-atan2, 2.5/tensor-fmod, 2.5/tensor-frac, 2.5/tensor-mm, 2.5/tensor-unbind, 2.5/tensor-view_as]

- subject: Tensor.isinf, tanh
  kind: refactor
  release: "2.5.0"
  summary: >-
    Both now run in C++ with the same results. The Python fallbacks that their definitions name are wrong, but no device
    is routed to them.
  source: v2.5.0 mindspore/ops/api_def
  rows: [2.5/tensor-isinf, 2.5/tensor-tanh]
