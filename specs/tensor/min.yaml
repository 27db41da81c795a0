api: Tensor.min
about: The least elements along an axis or overall, in some forms with their positions.
accuracy: equal
gradient: true
overloads: {by-axis: {like: Tensor.max/by-axis, with: {pick: least}}}
changes:
- release: 2.4
  when: mint
  summary: With the mint switch on, the method takes `dim` and `keepdim`, and with `dim` it also returns the indices.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-min]
  add:
    whole: {mirrors: mint.min/whole}
    by-dim: &by-dim {mirrors: mint.min/by-dim}
  remove: [by-axis]
- release: 2.5
  summary: A positional axis now returns (values, indices), where it returned the values. `axis=` still does that.
  source: api_def/min.yaml
  rows: [2.5/tensor-min]
  portable: min(axis=axis, keepdims=keepdims, initial=initial, where=where, return_indices=return_indices)
  binder: parser
  add:
    whole: {mirrors: mint.min/whole, agrees_with: by-axis}
    by-dim: *by-dim
  deprecate: [by-axis]
examples:
- Tensor([1.0, 2.0]).min(Tensor(0))
- Tensor([[1, 5], [4, 2]], ms.float32).min(1)
- Tensor([[1, 5], [4, 2]], ms.float32).min(axis=1)
