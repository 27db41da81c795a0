api: Tensor.max
about: The greatest elements along an axis or overall, in some forms with their positions.
accuracy: equal
gradient: true
overload: by-axis
signature: >-
  (axis: ints | np.int = None, keepdims: bool = False, *, initial: number | np.int | np.float | tensor = None, where:
  bool | tensor = True, return_indices: bool = False)
op: extreme_with_optional_indices
with: {axis_rule: strict}
refuses:
- {when: {empty: true, args: {axes: {is: tuple | list}}}, fault: empty, why: the tensor has no elements}
- {when: {args: {axes: {is: tuple | list}, initial: {is: tensor}}}, fault: binding, why: "`initial` cannot be a tensor"}
changes:
- release: 2.4
  when: mint
  summary: With the mint switch on, the method takes `dim` and `keepdim`, and with `dim` it also returns the indices.
  source: common/_tensor_overload.py
  rows: [2.4/tensor-mint-max]
  add:
    whole: {mirrors: mint.max/whole}
    by-dim: &by-dim {mirrors: mint.max/by-dim}
  remove: [by-axis]
- release: 2.5
  summary: A positional axis now returns (values, indices), where it returned the values. `axis=` still does that.
  source: api_def/max.yaml
  rows: [2.5/tensor-max]
  portable: max(axis=axis, keepdims=keepdims, initial=initial, where=where, return_indices=return_indices)
  binder: parser
  add:
    whole: {mirrors: mint.max/whole, agrees_with: by-axis}
    by-dim: *by-dim
  update:
    by-axis:
      signature: >-
        (axis: ints = None, keepdims: bool = False, *, initial: number = None, where: bool | tensor = True,
        return_indices: bool = False)
  deprecate: [by-axis]
examples:
- Tensor([1.0, 2.0]).max(Tensor(0))
- Tensor([[1, 5], [4, 2]], ms.float32).max(1)
- Tensor([[1, 5], [4, 2]], ms.float32).max(axis=1, return_indices=True)
- Tensor([[1, 5], [4, 2]], ms.float32).max(axis=(0, 1))
