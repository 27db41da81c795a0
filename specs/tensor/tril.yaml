api: Tensor.tril
gradient: true
mirrors: ops.tril
changes:
- release: 2.5
  when: ascend
  summary: On Ascend the diagonal can be a tensor.
  source: api_def/tril.yaml
  rows: [2.5/tensor-tril]
  binder: parser
  signature: "(diagonal: int | tensor = 0)"
examples:
- Tensor([[1, 2], [3, 4]]).tril(Tensor(0))
- Tensor([[1, 2, 3], [4, 5, 6]]).tril()
