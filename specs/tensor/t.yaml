api: Tensor.t
gradient: true
mirrors: ops.t
changes:
- release: 2.5
  when: ascend
  summary: On Ascend a tensor of rank 3 or more is refused again.
  source: infer/t_ext.cc
  rows: [2.5/tensor-t]
  refuses: [above-rank-2]
examples:
- Tensor([[1, 2, 3], [4, 5, 6]]).t()
- Tensor([[[1, 2, 3]], [[4, 5, 6]]]).t()
