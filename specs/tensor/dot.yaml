api: Tensor.dot
about: The sums of products over the last axis of one tensor and the last but one of another.
gradient: true
overloads: {matrices: {mirrors: ops.dot}}
changes:
- release: 2.5
  when: ascend
  summary: It takes two vectors and no longer matrices. The CPU still does the opposite.
  source: api_def/dot.yaml
  rows: [2.5/tensor-dot]
  binder: parser
  add: {vectors: {like: matrices, op: vector_dot}}
  deprecate: [matrices]
examples:
- Tensor([1.0, 2.0]).dot(Tensor([3.0, 4.0]))
- Tensor([[1.0, 2.0]]).dot(Tensor([[3.0], [4.0]]))
