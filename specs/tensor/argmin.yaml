api: Tensor.argmin
about: The position of the least element along an axis or overall.
overload: by-axis
signature: "(axis: int | bool | np.int = None, keepdims: bool | int = False)"
op: position_of_extreme
with: {pick: least, index_dtype: int32, keep_when_flat: one_axis}
cast: {bool + real: float32}
refuses: [numpy-axis-above-rank-0, complex-to-order]
changes:
- release: 2.2
  summary: >-
    The method now calls ops.argmin: elements are no longer compared as float32, bool input is refused, and `keepdims`
    has no effect without an axis.
  source: common/tensor.py
  add: {by-axis: {like: ops.argmin, signature: "(axis: int = None, keepdims: bool = False)"}}
- release: 2.5
  summary: The method also takes `dim` and `keepdim`.
  source: api_def/argmin.yaml
  rows: [2.5/tensor-argmin]
  binder: parser
  add: {by-dim: {like: ops.argmin, signature: "(dim: int = None, keepdim: bool = False)", agrees_with: by-axis}}
  deprecate: [by-axis]
- release: 2.5
  when: graph
  summary: The CPU has no kernel for the `dim` form, which graph mode does not hand to Python.
  source: api_def/argmin.yaml
  update: {by-dim: &native {like: mint.argmin}}
- release: 2.5
  when: ascend
  summary: On Ascend the indices are int64, except with `axis=`.
  source: api_def/argmin.yaml
  update: {by-dim: *native}
examples:
- Tensor([[1, 5], [4, 2]], ms.float32).argmin(dim=1)
- Tensor([[1, 5], [4, 2]], ms.float32).argmin(keepdims=True)
