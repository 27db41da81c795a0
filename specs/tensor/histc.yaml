api: Tensor.histc
gradient: true
mirrors: ops.histc
changes:
- release: 2.5
  when: ascend
  summary: The counts have the dtype of the input.
  source: infer/histc_ext.cc
  rows: [2.5/tensor-histc]
  result: {all: input}
example: Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).histc(bins=2, min=0, max=4)
