api: Tensor.argsort
about: The positions that would sort the elements along an axis.
overloads: {by-axis: {mirrors: ops.argsort}}
changes:
- release: 2.5
  summary: The method also takes `dim`.
  source: api_def/argsort.yaml
  rows: [2.5/tensor-argsort]
  binder: parser
  add: {by-dim: {like: ops.argsort, signature: "(dim: int = -1, descending: bool = False)", agrees_with: by-axis}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The CPU has no kernel for the `dim` form, which graph mode does not hand to Python.
  source: api_def/argsort.yaml
  update: {by-dim: &native {like: mint.argsort}}
- release: 2.5
  when: ascend
  summary: On Ascend the indices are int64, except with `axis=`.
  source: api_def/argsort.yaml
  update: {by-dim: *native}
- release: 2.6
  summary: The method takes `stable`.
  source: op_def/yaml/argsort_op.yaml
  update: {by-dim: {signature: "(dim: int = -1, descending: bool = False, stable: bool = False)"}}
- release: 2.8
  summary: The parser takes a tensor for the axis, but the Python function behind it does not.
  update:
    by-dim: {callback: "(dim: int | np.int = -1, descending: bool = False, stable: bool = False)"}
    by-axis: {callback: "(axis: int | np.int = -1, descending: bool = False)"}
examples:
- Tensor([2.0, 1.0]).argsort(Tensor(0))
- Tensor([[1, 5], [4, 2]], ms.float32).argsort(dim=0)
- Tensor([[1, 5], [4, 2]], ms.float32).argsort(stable=True)
