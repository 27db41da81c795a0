api: Tensor.log2
gradient: true
mirrors: ops.log2
changes:
- release: 2.5
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: api_def/log2.yaml
  rows: [2.5/tensor-log2]
  dtypes: all
  refuses: [wide-unsigned-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).log2()
- Tensor([1, 2, 4], ms.int32).log2()
