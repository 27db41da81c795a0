api: Tensor.atan
gradient: true
mirrors: ops.atan
changes:
- release: 2.5
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: api_def/atan.yaml
  rows: [2.5/tensor-atan]
  dtypes: all
  refuses: [wide-unsigned-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).atan()
- Tensor([1, 2, 4], ms.int32).atan()
