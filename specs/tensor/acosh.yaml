api: Tensor.acosh
gradient: true
mirrors: ops.acosh
changes:
- release: 2.5
  when: ascend
  summary: On Ascend, integer and bool input gives float32.
  source: api_def/acosh.yaml
  rows: [2.5/tensor-acosh]
  dtypes: all
  refuses: [wide-unsigned-unknown]
examples:
- Tensor([1.0, 2.0], ms.float32).acosh()
- Tensor([1, 2, 4], ms.int32).acosh()
