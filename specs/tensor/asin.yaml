api: Tensor.asin
gradient: true
mirrors: ops.asin
changes:
- release: 2.5
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: api_def/asin.yaml
  rows: [2.5/tensor-asin]
  dtypes: all
  refuses: [wide-unsigned-unknown]
examples:
- Tensor([0.25, 0.5, 1.0], ms.float32).asin()
- Tensor([1, 2, 4], ms.int32).asin()
