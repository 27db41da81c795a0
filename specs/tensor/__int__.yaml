api: Tensor.__int__
about: The tensor's one element as a Python int.
signature: "()"
op: python_int
refuses:
- more-than-a-vector
- {when: {dtype: complex, rank: 0}, fault: dtype, why: a complex number is not real}
changes:
- release: 2.0
  when: graph
  summary: In graph mode a tensor of one element converts only at rank 0 or 1.
  refuses: [more-than-a-vector, complex-to-real]
- release: 2.6
  summary: A tensor of one element converts at any rank, unless it is complex.
  source: common/tensor.py
  refuses: [complex-to-real]
example: int(Tensor([[2.5]]))
