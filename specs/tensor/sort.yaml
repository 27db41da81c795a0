api: Tensor.sort
about: The elements in order along an axis, and the positions that they came from.
accuracy: equal
gradient: true
overloads: {by-axis: {mirrors: ops.sort}}
changes:
- release: 2.5
  summary: The method also takes `dim` and `stable`.
  source: api_def/sort.yaml
  rows: [2.5/tensor-sort]
  binder: parser
  add:
    by-dim:
      like: ops.sort
      signature: "(dim: int = -1, descending: bool = False, stable: bool = False)"
      agrees_with: by-axis
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The CPU has no kernel for the `dim` form, which graph mode does not hand to Python.
  source: api_def/sort.yaml
  update: {by-dim: &native {like: mint.sort}}
- release: 2.5
  when: ascend
  summary: On Ascend the indices are int64, except with `axis=`.
  source: api_def/sort.yaml
  update: {by-dim: *native}
- release: 2.8
  summary: The parser takes a tensor for the axis, but the Python function behind it does not.
  update:
    by-dim: {callback: "(dim: int | np.int = -1, descending: bool = False, stable: bool = False)"}
    by-axis: {callback: "(axis: int | np.int = -1, descending: bool = False)"}
examples:
- Tensor([2.0, 1.0]).sort(Tensor(0))
- Tensor([[1, 5], [4, 2]], ms.float32).sort(dim=0, stable=True)
- Tensor([[1, 5], [4, 2]], ms.float32).sort(axis=0)
