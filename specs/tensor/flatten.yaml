api: Tensor.flatten
about: The tensor with a run of its axes merged into one.
gradient: true
overloads: {by-order: {like: ops.flatten, signature: "(order: str = 'C', *, start_dim: int = 0, end_dim: int = -1)"}}
changes:
- release: 2.4
  when: mint
  summary: With the switch on, positional arguments are `start_dim` and `end_dim`, and there is no `order`.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-flatten]
  add: {mint: {like: mint.flatten, signature: "(start_dim: int = 0, end_dim: int = -1)"}}
  remove: [by-order]
- release: 2.5
  summary: Positional ints are accepted as `start_dim` and `end_dim`.
  source: api_def/flatten.yaml
  rows: [2.5/tensor-flatten]
  binder: parser
  add:
    by-dims:
      like: by-order
      signature: &dims "(start_dim: int = 0, end_dim: int = -1)"
      callback: *dims
      agrees_with: by-order
  update:
    by-order:
      signature: "(order: str = 'C', start_dim: int = 0, end_dim: int = -1)"
      callback: "(order: str = 'C', *, start_dim: int = 0, end_dim: int = -1)"
  deprecate: [by-order]
- release: 2.5
  when: graph
  summary: Compiled code accepts axes after a positional order, and refuses `flatten(1)` on a vector.
  update: {by-order: {callback: none}}
  add: {by-dims: &native {signature: *dims, op: flatten}}
- release: 2.5
  when: ascend
  summary: On Ascend `start_dim=1` is refused on a vector, and gives a view of any other tensor.
  source: api_def/flatten.yaml
  add: {by-dims: *native}
examples:
- Tensor([[[1, 2, 3]], [[4, 5, 6]]]).flatten(1)
- Tensor([[1, 2, 3], [4, 5, 6]]).flatten('F')
- Tensor([[1, 2, 3], [4, 5, 6]]).flatten('C', 1)
