api: Tensor.log10
gradient: true
mirrors: ops.log10
changes:
- release: 2.5
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: api_def/log10.yaml
  rows: [2.5/tensor-log10]
  dtypes: all
  refuses: [wide-unsigned-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).log10()
- Tensor([1, 2, 4], ms.int32).log10()
