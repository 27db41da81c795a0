api: Tensor.__bool__
about: Whether the tensor's one element is other than zero.
signature: "()"
op: python_bool
refuses: [more-than-a-vector]
changes:
- {release: 2.5, summary: A tensor of one element converts at any rank., source: common/tensor.py, refuses: []}
- release: 2.5
  when: graph
  summary: In graph mode a tensor of one element still converts only at rank 0 or 1.
  refuses: [more-than-a-vector]
example: bool(Tensor([[1]]))
