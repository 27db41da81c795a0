api: Tensor.unsqueeze
about: The tensor with a new axis of length 1.
gradient: true
overloads: {by-dim: {like: ops.expand_dims, signature: "(dim: int)"}}
changes:
- release: 2.5
  summary: The axis can be a tensor, or be passed as `axis=`.
  source: api_def/unsqueeze.yaml
  rows: [2.5/tensor-unsqueeze]
  binder: parser
  add: {by-axis: {like: by-dim, signature: "(axis: int | tensor)", agrees_with: by-dim}}
  update: {by-dim: {signature: "(dim: int | tensor)"}}
  deprecate: [by-dim]
examples:
- Tensor([1, 2, 3, 4]).unsqueeze(dim=0)
- Tensor([1, 2, 3, 4]).unsqueeze(axis=0)
