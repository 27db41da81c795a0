api: Tensor.index_select
about: The slices at a vector of positions along an axis.
gradient: true
overloads: {by-axis: {mirrors: ops.index_select}}
changes:
- release: 2.5
  summary: The axis may also be passed as dim.
  source: api_def/index_select.yaml
  rows: [2.5/tensor-index_select]
  binder: parser
  add:
    by-dim:
      like: by-axis
      signature: "(dim: int, index: tensor)"
      callback: "(dim: int | bool, index: tensor)"
      agrees_with: by-axis
  update: {by-axis: {signature: "(axis: int, index: tensor)", callback: "(axis: int | bool, index: tensor)"}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The dim keyword selects an operator that has no CPU kernel.
  update: {by-dim: {no_kernel: all}}
examples:
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).index_select(1, Tensor([2, 0]))
- Tensor([[1, 2, 3], [4, 5, 6]], ms.float32).index_select(dim=1, index=Tensor([2, 0]))
