api: Tensor.expand_as
about: The tensor broadcast to the shape of another.
gradient: true
overloads: {by-x: {signature: "(x: tensor)", op: expand_as, with: {other: x}}}
changes:
- release: 2.5
  summary: The other tensor can be passed as `other=`.
  source: api_def/expand_as.yaml
  rows: [2.5/tensor-expand_as]
  binder: parser
  add: {by-other: {signature: "(other: tensor)", op: expand_as, agrees_with: by-x}}
  deprecate: [by-x]
- release: 2.5
  when: graph
  summary: Compiled code has no CPU kernel for `other=`.
  update: {by-other: {no_kernel: all}}
examples:
- Tensor(7).expand_as(x=Tensor([1, 2, 3, 4]))
- Tensor(7).expand_as(other=Tensor([1, 2, 3, 4]))
